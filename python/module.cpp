// vkops._runtime: the graph API for Python. It takes host tensors as plain addresses and strides,
// so it does not depend on the version of PyTorch.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "vkops/base/error.h"
#include "vkops/graph/graph.h"
#include "vkops/vk/device.h"

namespace py = pybind11;
using namespace pybind11::literals;

namespace vkops {
namespace {

/// (address, dtype, sizes, strides)
using Memory = std::tuple<uintptr_t, std::string, Sizes, Sizes>;

template <typename Data>
BasicHostView<Data> view_of(const Memory& memory) {
  const auto& [address, dtype, sizes, strides] = memory;
  return {std::bit_cast<Data*>(address), parse_dtype(dtype), sizes, strides};
}

bool is_sequence(py::handle value) {
  return py::isinstance<py::list>(value) || py::isinstance<py::tuple>(value);
}

Scalar to_scalar(py::handle value, const Parameter& parameter) {
  try {
    if (py::isinstance<py::bool_>(value)) {
      return value.cast<bool>();
    }
    return PyIndex_Check(value.ptr()) != 0 ? Scalar(value.cast<int64_t>())
                                           : Scalar(value.cast<double>());
  } catch (const py::cast_error&) {
    fail(parameter.name, " is ", std::string(py::repr(value)),
         ", which is no 64-bit number, tensor or string");
  }
}

Argument to_argument(py::handle value, const Parameter& parameter) {
  if (value.is_none() || parameter.type == ParameterType::Ignored) {
    return std::nullopt;
  }
  if (py::isinstance<Value>(value)) {
    return value.cast<Value>();
  }
  if (py::isinstance<Dtype>(value)) {
    return value.cast<Dtype>();
  }
  if (py::isinstance<py::str>(value)) {
    return value.cast<std::string>();
  }
  if (!is_sequence(value)) {
    return to_scalar(value, parameter);
  }
  std::vector<std::optional<Value>> tensors;
  std::vector<Scalar> numbers;
  for (const py::handle item : value) {
    if (item.is_none() || py::isinstance<Value>(item)) {
      tensors.push_back(item.cast<std::optional<Value>>());
    } else {
      numbers.push_back(to_scalar(item, parameter));
    }
  }
  require(tensors.empty() || numbers.empty(), parameter.name, " mixes tensors and numbers");
  return tensors.empty() ? Argument(numbers) : Argument(tensors);
}

std::vector<Argument> to_arguments(const Op& op, const py::sequence& args,
                                   const py::dict& kwargs) try {
  require(args.size() <= op.parameters.size(), "got ", args.size(), " arguments for the schema ",
          op.schema);
  std::vector<Argument> arguments(op.parameters.size());
  for (size_t position = 0; position < args.size(); ++position) {
    const Parameter& parameter = op.parameters[position];
    require(!parameter.keyword_only, parameter.name, " must be given by keyword");
    arguments[position] = to_argument(args[position], parameter);
  }
  for (const auto& [name, value] : kwargs) {
    const size_t position = op.position(name.cast<std::string>());
    require(position >= args.size(), op.parameters[position].name, " is given twice");
    arguments[position] = to_argument(value, op.parameters[position]);
  }
  return arguments;
} catch (Error& error) {
  error.add_context(op.name);
  throw;
}

void bind_types(py::module_& module) {
  const auto error = py::register_exception<Error>(module, "Error", PyExc_RuntimeError);
  py::register_exception<InvalidArgument>(module, "InvalidArgument",
                                          py::make_tuple(error, py::handle(PyExc_ValueError)));
  py::register_exception<Unsupported>(module, "Unsupported", error);
  py::register_exception<DeviceError>(module, "DeviceError", error);

  const py::class_<Value> value(module, "Value");
  py::class_<Dtype>(module, "Dtype").def(py::init(&parse_dtype));
  py::class_<ChannelQuantization>(module, "ChannelQuantization")
      .def(py::init<int64_t, std::vector<double>, std::vector<int64_t>,
                    std::optional<std::vector<float>>>())
      .def_readonly("axis", &ChannelQuantization::axis)
      .def_readonly("scales", &ChannelQuantization::scales)
      .def_readonly("zero_points", &ChannelQuantization::zero_points)
      .def_readonly("real_zero_points", &ChannelQuantization::real_zero_points);
  py::class_<Quantization>(module, "Quantization")
      .def(py::init<double, int64_t, std::optional<ChannelQuantization>>())
      .def_readonly("channels", &Quantization::channels)
      .def_readonly("scale", &Quantization::scale)
      .def_readonly("zero_point", &Quantization::zero_point);
  py::class_<TensorInfo>(module, "TensorInfo")
      .def_readonly("sizes", &TensorInfo::sizes)
      .def_readonly("quantization", &TensorInfo::quantization)
      .def_property_readonly("dtype", [](const TensorInfo& info) { return to_text(info.dtype); });
  py::class_<Device>(module, "Device")
      .def(py::init([](const std::string& cache) {
        return std::make_unique<Device>(DeviceOptions{.pipeline_cache = cache});
      }))
      .def("description", &Device::description)
      .def("allocated_bytes", &Device::allocated_bytes)
      .def("save_pipeline_cache", &Device::save_pipeline_cache);
  py::class_<GraphStats>(module, "GraphStats")
      .def_readonly("workspace_bytes", &GraphStats::workspace_bytes)
      .def_readonly("peak_live_bytes", &GraphStats::peak_live_bytes)
      .def_readonly("prepack_staging_bytes", &GraphStats::prepack_staging_bytes)
      .def_readonly("recordings", &GraphStats::recordings)
      .def_readonly("barriers", &GraphStats::barriers);
}

void bind_graph(py::module_& module) {
  const auto unlocked = py::call_guard<py::gil_scoped_release>();
  using MaybeQuantization = std::optional<Quantization>;
  py::class_<Graph>(module, "Graph")
      .def(py::init([](Device& device, std::string_view storage, std::string_view layout,
                       bool narrow_64bit, bool force_fp16, bool reuse_memory) {
             return Graph(device, {.placement = {parse_storage(storage), parse_layout(layout)},
                                   .narrow_64bit = narrow_64bit,
                                   .force_fp16 = force_fp16,
                                   .reuse_memory = reuse_memory});
           }),
           py::keep_alive<1, 2>(), "device"_a, py::kw_only(), "storage"_a = "buffer",
           "layout"_a = "width", "narrow_64bit"_a = false, "force_fp16"_a = false,
           "reuse_memory"_a = true)
      .def(
          "constant",
          [](Graph& graph, const Memory& memory, const MaybeQuantization& quantization) {
            return graph.constant(view_of<const void>(memory), {.quantization = quantization});
          },
          unlocked)
      .def("set_arguments",
           [](Graph& graph, Value result, std::string_view op, const py::sequence& args,
              const py::dict& kwargs) {
             graph.set_arguments(result, to_arguments(find_op(op), args, kwargs));
           })
      .def("resize", &Graph::resize)
      .def("stats", &Graph::stats)
      .def("time_ops", &Graph::time_ops)
      .def("profile",
           [](Graph& graph) {
             const std::vector<Timing> timings = graph.profile();
             return std::pair(timing_table(timings), timing_trace(timings));
           })
      .def(
          "input",
          [](Graph& graph, const Sizes& sizes, std::string_view dtype,
             const MaybeQuantization& quantization) {
            return graph.input(sizes, parse_dtype(dtype), {.quantization = quantization});
          },
          unlocked)
      .def("call",
           [](Graph& graph, std::string_view name, const py::sequence& args,
              const py::dict& kwargs) {
             const Op& op = find_op(name);
             return graph.call(op, to_arguments(op, args, kwargs));
           })
      .def("output", &Graph::output)
      .def("info", &Graph::info)
      .def(
          "write",
          [](Graph& graph, Value input, const Memory& memory) {
            graph.write(input, view_of<const void>(memory));
          },
          unlocked)
      .def("execute", &Graph::execute, unlocked)
      .def(
          "read",
          [](Graph& graph, Value output, const Memory& memory) {
            graph.read(output, view_of<void>(memory));
          },
          unlocked);
}

}  // namespace
}  // namespace vkops

PYBIND11_MODULE(_runtime, module) {
  vkops::bind_types(module);
  vkops::bind_graph(module);
  module.def("ops", [] {
    std::vector<std::string_view> names;
    for (const vkops::Op* op : vkops::all_ops()) {
      names.push_back(op->name);
    }
    return names;
  });
  module.def("returns_list", [](std::string_view op) { return vkops::find_op(op).returns_list; });
}
