// The GLSL half of runtime/vkops/kernels/indexing/selection.h.

// The position in the indexed tensor of an element of the selection, or a negative number.
int selected_position(uint element) {
  int offset = offsets_at(walk_which(element));
  return offset < 0 ? offset : offset + int(walk_base(element));
}
