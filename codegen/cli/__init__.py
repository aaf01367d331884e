"""The commands of ./vkops."""
