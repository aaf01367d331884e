// Runs this project's own op, followed by a built-in one.
#include <iostream>
#include <vector>

#include "vkops/vkops.h"

int main() try {
  using vkops::Dtype;
  vkops::Device device;
  vkops::Graph graph(device);

  const vkops::Value x = graph.input({4}, Dtype::Float32);
  const vkops::Value y = vkops::ops::add(graph, vkops::ops::example::reglu(graph, x), 1);
  graph.output(y);

  const std::vector<float> input{-1, 3, 5, 2};
  std::vector<float> result(2);
  graph.write(x, {input.data(), Dtype::Float32, {4}});
  graph.execute();
  graph.read(y, {result.data(), Dtype::Float32, {2}});
  std::cout << vkops::join(result) << '\n';
} catch (const vkops::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
