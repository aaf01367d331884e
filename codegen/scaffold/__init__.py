"""Drafts a spec from what ATen does. It imports PyTorch, so only `vkops new` loads it."""
