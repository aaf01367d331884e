#define VMA_IMPLEMENTATION
#include "vkops/vk/vma.h"
