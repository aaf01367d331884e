#include "vkops/vk/matrices.h"

#include <algorithm>
#include <utility>

#include "vkops/vk/instance.h"

namespace vkops::vk {
namespace {

using Product = vulkan::CooperativeMatrixPropertiesKHR;
using Component = vulkan::ComponentTypeKHR;

constexpr std::array kExtensions{
    VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME, VK_KHR_SHADER_FLOAT16_INT8_EXTENSION_NAME,
    VK_KHR_VULKAN_MEMORY_MODEL_EXTENSION_NAME, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME};

// The core puts two columns of subgroups on a tile with 64 lines a side.
bool suits_the_core(const Product& product, uint32_t lanes) {
  const auto fits = [](uint32_t size) { return size == 8 || size == 16; };
  return product.scope == vulkan::ScopeKHR::eSubgroup && product.AType == product.BType &&
         product.CType == Component::eFloat32 && product.ResultType == Component::eFloat32 &&
         fits(product.MSize) && fits(product.NSize) && fits(product.KSize) &&
         lanes >= product.MSize && lanes <= 64;
}

bool has_matrices(vulkan::PhysicalDevice device) {
  using namespace vulkan;
  const auto has_memory_model = [&] {
    const auto model = features_of<PhysicalDeviceVulkanMemoryModelFeatures>(device);
    return model.vulkanMemoryModel == VK_TRUE && model.vulkanMemoryModelDeviceScope == VK_TRUE;
  };
  return std::ranges::all_of(kExtensions, [&](auto name) { return has_extension(device, name); }) &&
         features_of<PhysicalDeviceCooperativeMatrixFeaturesKHR>(device).cooperativeMatrix ==
             VK_TRUE &&
         features_of<PhysicalDeviceShaderFloat16Int8Features>(device).shaderFloat16 == VK_TRUE &&
         has_memory_model() &&
         features_of<PhysicalDeviceSubgroupSizeControlFeatures>(device).computeFullSubgroups ==
             VK_TRUE;
}

bool has_bfloat16_matrices(vulkan::PhysicalDevice device) {
  return has_extension(device, VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME) &&
         features_of<vulkan::PhysicalDeviceShaderBfloat16FeaturesKHR>(device)
                 .shaderBFloat16CooperativeMatrix == VK_TRUE;
}

}  // namespace

void read_matrices(vulkan::Instance instance, vulkan::PhysicalDevice device,
                   Capabilities& capabilities) {
  if (!has_matrices(device)) {
    return;
  }
  const vulkan::detail::DispatchLoaderDynamic functions(instance, vkGetInstanceProcAddr);
  std::vector<Product> products = device.getCooperativeMatrixPropertiesKHR(functions);
  const uint32_t lanes = capabilities.subgroup_size;
  std::erase_if(products, [&](const Product& product) { return !suits_the_core(product, lanes); });
  const auto shape_of = [](const Product& p) { return std::array{p.MSize, p.NSize, p.KSize}; };
  std::ranges::sort(products, std::greater{}, shape_of);

  const auto half = std::ranges::find(products, Component::eFloat16, &Product::AType);
  if (half == products.end()) {
    return;
  }
  capabilities.matrix = {half->MSize, half->NSize, half->KSize, lanes};
  capabilities.features |= kFloat16Matrix;
  const auto is_twin = [&](const Product& product) {
    return product.AType == Component::eBfloat16 && shape_of(product) == shape_of(*half);
  };
  if (has_bfloat16_matrices(device) && std::ranges::any_of(products, is_twin)) {
    capabilities.features |= kBfloat16Matrix;
  }
}

MatrixRequest::MatrixRequest(Features features, std::vector<const char*>& extensions) {
  const auto link = [&](auto& part, vulkan::Bool32& feature) {
    feature = VK_TRUE;
    part.pNext = std::exchange(chain_, &part);
  };
  if ((features & kFloat16Matrix) != 0) {
    extensions.insert(extensions.end(), kExtensions.begin(), kExtensions.end());
    link(float16_, float16_.shaderFloat16);
    // With the memory model on, other kernels' atomics need this.
    memory_model_.vulkanMemoryModelDeviceScope = VK_TRUE;
    link(memory_model_, memory_model_.vulkanMemoryModel);
    link(subgroups_, subgroups_.computeFullSubgroups);
    link(matrices_, matrices_.cooperativeMatrix);
  }
  if ((features & kBfloat16Matrix) != 0) {
    extensions.push_back(VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME);
    bfloat16_.shaderBFloat16Type = VK_TRUE;
    link(bfloat16_, bfloat16_.shaderBFloat16CooperativeMatrix);
  }
}

}  // namespace vkops::vk
