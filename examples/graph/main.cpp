// Builds a graph once, and runs it at two shapes.
#include <iostream>
#include <vector>

#include "vkops/vkops.h"

int main() try {
  using vkops::Dtype;
  vkops::Device device;
  vkops::Graph graph(device);

  const std::vector<float> bias{10, 20, 30};
  const vkops::Value x = graph.input({2, 3}, Dtype::Float32);
  const vkops::Value b = graph.constant({bias.data(), Dtype::Float32, {3}});
  const vkops::Value y = vkops::ops::add(graph, vkops::ops::relu(graph, x), b);
  graph.output(y);

  const std::vector<float> input{1, -2, 3, -4, 5, -6};
  for (const int64_t rows : {2, 1}) {
    std::vector<float> result(rows * 3);
    graph.resize(x, {rows, 3});
    graph.write(x, {input.data(), Dtype::Float32, {rows, 3}});
    graph.execute();
    graph.read(y, {result.data(), Dtype::Float32, {rows, 3}});
    std::cout << vkops::join(result) << '\n';
  }
} catch (const vkops::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
