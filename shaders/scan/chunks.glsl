// The rows lie end to end, and are cut into one chunk for each workgroup with no regard to where
// they start. So loads are whole quads, and the work is even, whatever the length of a row.

uint row_start(uint element) { return divide(element, p.row) * p.row.value; }

shared compute_t scanned[WORKGROUP];

// Leaves in scanned[thread] the total of `value` and the values of the `reach` invocations before.
// Every invocation of the workgroup must call this.
void scan_workgroup(compute_t value, uint thread, uint reach) {
  for (uint step = 1u; step <= WORKGROUP; step *= 2u) {
    barrier();
    scanned[thread] = value;
    barrier();
    if (step <= reach) {
      value = combine(scanned[thread - step], value);
    }
  }
}

compute_t workgroup_total(compute_t value, uint thread) {
  scan_workgroup(value, thread, thread);
  return scanned[WORKGROUP - 1u];
}
