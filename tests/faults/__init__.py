"""Plants each kind of fault that GPU back ends have shipped, and sees the suites catch it."""
