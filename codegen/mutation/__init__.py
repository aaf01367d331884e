"""Mutation testing: small faults are planted in GLSL, to see whether the suites notice them."""
