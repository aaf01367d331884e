#include "vkops/graph/graph.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <utility>

#include "vkops/graph/node.h"
#include "vkops/graph/program.h"
#include "vkops/graph/transfer.h"

namespace vkops {
namespace {

uint32_t next_graph_id() {
  static std::atomic<uint32_t> last = 0;
  return ++last;
}

TensorInfo checked_info(const Sizes& sizes, Dtype dtype, const TensorOptions& options) {
  require(is_quantized(dtype) == options.quantization.has_value(), "a ", dtype, " tensor ",
          is_quantized(dtype) ? "needs" : "takes no", " quantization parameters");
  return {sizes, dtype, options.quantization};
}

std::vector<Value> add_channels(Graph& graph, const TensorInfo& info) {
  if (!info.quantization || !info.quantization->channels) {
    return {};
  }
  const auto& [axis, scales, whole, real] = *info.quantization->channels;
  const int64_t count = info.size(axis);
  // As float64, they are spared by force_fp16.
  const auto wide = real ? std::vector<double>(real->begin(), real->end()) : std::vector<double>();
  const HostSource zero_points = real ? HostSource{wide.data(), Dtype::Float64, {std::ssize(wide)}}
                                      : HostSource{whole.data(), Dtype::Int64, {std::ssize(whole)}};
  require(axis >= 0 && std::ssize(scales) == count && zero_points.sizes == Sizes{count}, "axis ",
          axis, " of ", info.sizes, " needs ", count,
          " scales and zero points, and may not be negative");
  return {graph.constant({scales.data(), Dtype::Float64, {count}}), graph.constant(zero_points)};
}

template <typename Visit>
void for_each_value(const std::vector<Argument>& arguments, Visit visit) {
  for (const Argument& argument : arguments) {
    for (const auto& value : argument.tensors) {
      if (value) {
        visit(*value);
      }
    }
  }
}

template <typename Data>
void check_host(const BasicHostView<Data>& host, const TensorInfo& info) {
  require(host.dtype == info.dtype && host.sizes == info.sizes, "the host tensor is ", host.dtype,
          " ", host.sizes, ", but the graph's is ", info.dtype, " ", info.sizes);
}

}  // namespace

class Graph::State {
 public:
  State(Device& device, const GraphOptions& options)
      : device(device),
        empty_plan{options, options.policy.value_or(device.policy())},
        plan(empty_plan),
        workspace(device) {}

  std::vector<Value> add(Node node) {
    refresh();
    const size_t slots = plan.slots.size();
    const size_t steps = plan.steps.size();
    const auto first = static_cast<uint32_t>(values.size());
    nodes.push_back(std::move(node));
    try {
      result_counts.push_back(plan_next(nodes.size() - 1));
    } catch (...) {
      nodes.pop_back();
      plan.slots.resize(slots);
      plan.steps.resize(steps);
      throw;
    }
    invalidate_commands();
    origins.resize(values.size(), {&nodes.back()});
    std::vector<Value> results;
    for (uint32_t index = first; index < values.size(); ++index) {
      results.push_back({id, index});
    }
    return results;
  }

  /// Plans again if an input's shape has changed.
  void refresh() {
    if (!stale) {
      return;
    }
    plan = empty_plan;
    values.clear();
    for (size_t index = 0; index < nodes.size(); ++index) {
      const size_t count = plan_next(index);
      require(count == result_counts[index], "the new shapes give an op ", count,
              " results, but it was built with ", result_counts[index]);
    }
    stale = false;
  }

  void invalidate_commands() {
    program.reset();
    has_run = false;
  }

  struct Origin {
    Node* node;
    OutputNode* output = nullptr;
  };

  Origin& origin(Value value) {
    require(value.graph == id && value.index < origins.size(), "the value is not of this graph");
    return origins[value.index];
  }

  InputNode& input(Value value) {
    auto* node = std::get_if<InputNode>(origin(value).node);
    require(node != nullptr, "the value is not an input");
    return *node;
  }

  const StagingBuffer& output_staging(Value value) {
    const OutputNode* node = origin(value).output;
    require(node != nullptr, "the value is not an output; call output() before execute()");
    refresh();
    return node->staging.value();
  }

  [[noreturn]] void raise(const Fault& fault) const {
    const auto node = nodes.begin() + fault.step->node;
    if (const auto* source = std::get_if<InputNode>(&*node)) {
      const auto is_input = [](const Node& other) {
        return std::holds_alternative<InputNode>(other);
      };
      const HostSource host{source->staging.data(), source->info.dtype, source->info.sizes};
      fail("input ", std::count_if(nodes.begin(), node, is_input), ": ",
           describe_overflow(host, fault.element, plan.options));
    }
    fail(std::get<OpNode>(*node).op->name, ": ", fault.step->fault, " (at element ", fault.element,
         ")");
  }

  Device& device;
  const uint32_t id = next_graph_id();
  const Plan empty_plan;
  std::deque<Node> nodes;
  std::vector<size_t> result_counts;  ///< by node
  std::vector<Origin> origins;        ///< by value
  uint64_t prepack_staging_bytes = 0;
  int64_t recordings = 0;

  Plan plan;
  Operands values;
  bool stale = false;
  Workspace workspace;
  std::optional<Program> program;
  bool has_run = false;

 private:
  size_t plan_next(size_t index) {
    plan.node = index;
    const Operands results = plan_node(device, plan, nodes[index], values);
    values.insert(values.end(), results.begin(), results.end());
    return results.size();
  }
};

Graph::Graph(Device& device, const GraphOptions& options)
    : state_(std::make_unique<State>(device, options)) {}

Graph::Graph(Graph&&) noexcept = default;
Graph& Graph::operator=(Graph&&) noexcept = default;
Graph::~Graph() = default;

Value Graph::input(const Sizes& sizes, Dtype dtype, const TensorOptions& options) {
  const Plan& plan = state_->empty_plan;
  const TensorInfo info = checked_info(sizes, dtype, options);
  // This refuses a tensor that is too large before its staging memory is allocated.
  const int64_t count = Geometry(sizes, dtype, {}, plan.policy.limits).count();
  // Where the host can map device memory, its copy into staging is also the trip over the bus.
  InputNode node{info, options.placement.value_or(plan.options.placement), count,
                 StagingBuffer(state_->device, dtype, count, vk::Residence::Shared),
                 add_channels(*this, info)};
  return state_->add(std::move(node)).front();
}

Value Graph::constant(const HostSource& source, const TensorOptions& options) {
  const Plan& plan = state_->empty_plan;
  const TensorInfo info = checked_info(source.sizes, source.dtype, options);
  auto [tensor, staging_bytes] =
      prepack(state_->device, plan, source, options.placement.value_or(plan.options.placement));
  state_->prepack_staging_bytes = std::max(state_->prepack_staging_bytes, staging_bytes);
  return state_->add(ConstantNode{info, std::move(tensor), add_channels(*this, info)}).front();
}

std::vector<Value> Graph::call(const Op& op, std::vector<Argument> arguments) {
  for_each_value(arguments, [&](Value value) { state_->origin(value); });
  return state_->add(OpNode{&op, std::move(arguments)});
}

std::vector<Value> Graph::call(std::string_view op, std::vector<Argument> arguments) {
  return call(find_op(op), std::move(arguments));
}

void Graph::output(Value value) {
  if (state_->origin(value).output == nullptr) {
    state_->add(OutputNode{value});
    state_->origin(value).output = &std::get<OutputNode>(state_->nodes.back());
  }
}

void Graph::resize(Value input, const Sizes& sizes) {
  InputNode& node = state_->input(input);
  require(numel(sizes) <= node.capacity, "the shape ", sizes, " has more than the ", node.capacity,
          " elements that the input was built with");
  if (sizes != node.info.sizes) {
    state_->invalidate_commands();
    state_->stale = true;
    node.info.sizes = sizes;
    node.written = false;
  }
}

void Graph::set_arguments(Value result, std::vector<Argument> arguments) {
  const Node* origin = state_->origin(result).node;
  for_each_value(arguments, [&](Value value) {
    require(state_->origin(value).node != origin && value.index < result.index,
            "an op's arguments must be made before it");
  });
  auto* node = std::get_if<OpNode>(state_->origin(result).node);
  require(node != nullptr, "the value is not the result of an op");
  state_->invalidate_commands();
  state_->stale = true;
  node->arguments = std::move(arguments);
}

void Graph::write(Value input, const HostSource& source) {
  InputNode& node = state_->input(input);
  check_host(source, node.info);
  gather(source, 0, numel(source.sizes), node.staging.data());
  node.written = true;
}

void Graph::prepare() {
  state_->refresh();
  if (!state_->program) {
    state_->program.emplace(state_->device, state_->plan, state_->workspace);
    ++state_->recordings;
  }
}

void Graph::execute() {
  for (const Node& node : state_->nodes) {
    if (const auto* input = std::get_if<InputNode>(&node); input != nullptr && !input->written) {
      fail("the input of shape ", input->info.sizes, " was not written");
    }
  }
  prepare();
  state_->has_run = false;
  if (const auto fault = state_->program.value().run()) {
    state_->raise(*fault);
  }
  state_->has_run = true;
}

void Graph::read(Value output, const HostDestination& destination) {
  const StagingBuffer& staging = state_->output_staging(output);
  require(state_->has_run, "there is nothing to read until execute() succeeds");
  check_host(destination, info(output));
  scatter(staging.data(), destination);
}

TensorInfo Graph::info(Value value) {
  const OutputNode* output = state_->origin(value).output;
  state_->refresh();
  TensorInfo info = static_cast<const TensorInfo&>(state_->values[value.index]);
  if (state_->has_run && output != nullptr) {
    output->complete(info);
  }
  return info;
}

const StagingBuffer& Graph::staging(Value value) {
  if (auto* input = std::get_if<InputNode>(state_->origin(value).node)) {
    input->written = true;
    return input->staging;
  }
  return state_->output_staging(value);
}

GraphStats Graph::stats() {
  prepare();
  GraphStats stats{.workspace_bytes = state_->workspace.bytes(),
                   .peak_live_bytes = state_->workspace.peak_live_bytes(),
                   .prepack_staging_bytes = state_->prepack_staging_bytes,
                   .recordings = state_->recordings,
                   .barriers = state_->program.value().barriers()};
  for (const Step& step : state_->plan.steps) {
    if (step.variant != nullptr) {
      stats.variants.push_back(step.variant->name);
    }
  }
  return stats;
}

std::vector<Timing> Graph::profile() {
  require(state_->has_run, "profile() repeats the last run, so execute() must come first");
  const std::vector<double> ends = state_->program.value().time_each_step();
  std::vector<Timing> timings;
  size_t step = 0;
  size_t value = 0;
  for (size_t index = 0; index < state_->nodes.size(); value += state_->result_counts[index++]) {
    const Node& node = state_->nodes[index];
    const auto* op = std::get_if<OpNode>(&node);
    const auto* output = std::get_if<OutputNode>(&node);
    Timing timing{.name = op != nullptr       ? op->op->name
                          : output != nullptr ? "download"
                                              : "upload",
                  .start = ends[step]};
    for (; step < state_->plan.steps.size() && state_->plan.steps[step].node == index; ++step) {
      ++timing.steps;
    }
    if (timing.steps > 0) {
      timing.seconds = ends[step] - timing.start;
      const size_t shown = output != nullptr ? output->value.index : value;
      timing.result = static_cast<const TensorInfo&>(state_->values.at(shown));
      timings.push_back(timing);
    }
  }
  return timings;
}

double Graph::time_ops(int repeats) {
  require(state_->has_run && !state_->plan.options.reuse_memory && repeats > 0,
          "time_ops needs a graph without reuse_memory that has run, and at least one repeat");
  std::vector<size_t> steps;
  for (size_t index = 0; index < state_->plan.steps.size(); ++index) {
    if (std::holds_alternative<OpNode>(state_->nodes[state_->plan.steps[index].node])) {
      steps.push_back(index);
    }
  }
  return state_->program.value().time(steps, repeats);
}

}  // namespace vkops
