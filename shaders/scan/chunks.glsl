// The rows lie end to end, and are cut into one chunk for each workgroup with no regard to where
// they start. So loads are whole quads, and the work is even, whatever the length of a row.
#include "scan/workgroup.glsl"

uint row_start(uint element) { return divide(element, p.row) * p.row.value; }

compute_t workgroup_total(compute_t value, uint thread) {
  scan_workgroup(value, thread, thread, 1u);
  return scanned[WORKGROUP - 1u];
}
