// Reports an element that cannot be computed. After the run, the lowest one becomes an error.
layout(binding = FAULT_BINDING) buffer Fault { uint first_fault; };

// PADDING is never reported. The result lets a formula use this in place of a value.
int fault(uint element) {
  atomicMin(first_fault, element);
  return 0;
}
