// The Vulkan Memory Allocator, held to Vulkan 1.1.
#pragma once

#define VMA_VULKAN_VERSION 1001000
#define VMA_STATS_STRING_ENABLED 0
#include <vk_mem_alloc.h>
