"""What `vkops bench` does with the times that benchmarks/bench.cpp measures."""
