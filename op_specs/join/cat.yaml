schema: "aten::cat(Tensor[] tensors, int dim=0) -> Tensor"
kernel: join
dtypes: [all]
promotion: common
host: cat(call, tensors, dim)
draw:
  least_rank: 1
  dim: any_dim(part)
  tensors: |
    std::vector<TensorDraw> parts(part_count, part);
    for (TensorDraw& other : std::span(parts).subspan(1)) {
      other.sizes[wrap_dim(dim, part.rank())] = one_of<int64_t>({part.size(dim), 1, 2, 3, 4, 8, 0});
      if (one_in(12)) other.sizes = {0};
    }
    std::swap(parts.front(), parts[between(0, part_count - 1)]);
    return parts;
cases:
  - {args: [[{shape: [61, 257]}, {shape: [61, 2]}, {shape: [61, 301]}, {shape: [61, 11]}], 1], dtypes: [int8, float16, float32, int64], note: long runs off whole quads}
  - {args: [[{shape: [3, 101]}, {shape: [3, 3]}, {shape: [3, 130]}, {shape: [3, 77]}], 1], dtypes: [int8, float16, float32, int64], note: long runs off whole quads}
  - args: [[{shape: [40, 8, 28]}, {shape: [40, 4, 28]}, {shape: [40, 12, 28]}, {shape: [40, 8, 28]}], 1]
    dtypes: [plain]
    note: whole quads
  - {args: [[{shape: [8, 40, 60]}, {shape: [12, 40, 60]}]], note: whole quads in every layout}
  - {args: [[{shape: [9, 1]}, {shape: [9, 1]}, {shape: [9, 1]}, {shape: [9, 2]}], 1], dtypes: [plain], note: rows share quads}
  - args: [[{shape: [9], scale: 0.5, zero_point: 3}, {shape: [6], scale: 2.0, zero_point: 1, range: [0, 50]}]]
    dtypes: [qint8, quint8]
    note: requantized
bench:
  - {args: [[{shape: [2048, 4096]}, {shape: [2048, 4096]}], 1]}
  - {args: [[{shape: [2048, 4095]}, {shape: [2048, 4095]}], 1]}
