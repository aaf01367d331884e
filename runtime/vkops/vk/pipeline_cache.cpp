#include "vkops/vk/pipeline_cache.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "vkops/base/text.h"

namespace vkops::vk {

PipelineCache::PipelineCache(vulkan::PhysicalDevice physical, vulkan::Device device,
                             std::string path)
    : path_(std::move(path)) {
  if (path_.empty()) {
    return;
  }
  const auto properties = physical.getProperties();
  identity_ = concat(properties.vendorID, " ", properties.deviceID, " ", properties.driverVersion,
                     " ", join(properties.pipelineCacheUUID));
  std::ifstream file(path_, std::ios::binary);
  std::string header;
  std::getline(file, header);
  std::string data = (std::ostringstream() << file.rdbuf()).str();
  if (header != header_for(data)) {
    data.clear();
  }
  cache_ = device.createPipelineCacheUnique({{}, data.size(), data.data()});
}

// Drivers trust the data that they are given, so the header carries a hash of it.
std::string PipelineCache::header_for(std::string_view data) const {
  return concat("vkops pipelines ", identity_, " ", std::hash<std::string_view>()(data));
}

std::error_code PipelineCache::save() const {
  std::error_code error;
  if (!cache_) {
    return error;
  }
  const std::vector<uint8_t> bytes = cache_.getOwner().getPipelineCacheData(*cache_);
  const std::string data(bytes.begin(), bytes.end());
  // Other processes see the old file or the new one, never a part.
  const std::string partial = concat(path_, ".", std::random_device()());
  if (std::ofstream(partial, std::ios::binary) << header_for(data) << '\n' << data << std::flush) {
    std::filesystem::rename(partial, path_, error);
  } else {
    error.assign(errno, std::generic_category());
  }
  std::error_code ignored;
  std::filesystem::remove(partial, ignored);
  return error;
}

}  // namespace vkops::vk
