// The GLSL half of runtime/vkops/kernels/indexing/selection.h.

int offset_of(uint element) { return offsets_at(walk_which(element)); }

// The position in the indexed tensor of an element of the selection, or a negative number.
int selected_position(uint element, int offset) {
  return offset < 0 ? offset : offset + int(walk_base(element));
}

int selected_position(uint element) { return selected_position(element, offset_of(element)); }
