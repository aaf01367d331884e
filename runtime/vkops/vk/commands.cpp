#include "vkops/vk/commands.h"

#include <chrono>

#include "vkops/base/error.h"
#include "vkops/vk/context.h"

namespace vkops::vk {
namespace {

// Waking from a blocking wait takes longer than a small graph runs, so a GPU is polled first.
constexpr std::chrono::microseconds kPollingTime(2000);

struct Scope {
  vulkan::PipelineStageFlags stages;
  vulkan::AccessFlags writes;
  vulkan::AccessFlags accesses;
};

Scope scope_of(Stages stages) {
  using Stage = vulkan::PipelineStageFlagBits;
  using Access = vulkan::AccessFlagBits;
  Scope scope;
  const auto add = [&](Stages one, Stage stage, Access write, vulkan::AccessFlags reads) {
    if ((stages & one) != 0) {
      scope = {scope.stages | stage, scope.writes | write, scope.accesses | write | reads};
    }
  };
  add(kTransfer, Stage::eTransfer, Access::eTransferWrite, Access::eTransferRead);
  add(kCompute, Stage::eComputeShader, Access::eShaderWrite,
      Access::eShaderRead | Access::eUniformRead);
  add(kHost, Stage::eHost, Access::eHostWrite, Access::eHostRead);
  return scope;
}

vulkan::Buffer buffer_of(const BufferRange& range) {
  return std::bit_cast<vulkan::Buffer>(range.buffer);
}

CommandKit take_kit(Context& context) {
  std::unique_lock lock(context.spare_kits_mutex);
  if (!context.spare_kits.empty()) {
    CommandKit kit = std::move(context.spare_kits.back());
    context.spare_kits.pop_back();
    return kit;
  }
  lock.unlock();
  const vulkan::Device device = *context.device;
  CommandKit kit{.pool = device.createCommandPoolUnique({{}, context.physical.queue_family}),
                 .fence = device.createFenceUnique({})};
  kit.buffer =
      device.allocateCommandBuffers({*kit.pool, vulkan::CommandBufferLevel::ePrimary, 1}).front();
  return kit;
}

void give_back(Context& context, CommandKit kit) noexcept {
  const std::scoped_lock lock(context.spare_kits_mutex);
  if (kit.sets.are_many() || context.spare_kits.size() == context.spare_kits.capacity() ||
      vkResetCommandPool(*context.device, *kit.pool, 0) != VK_SUCCESS) {
    return;
  }
  kit.sets.rewind();
  context.spare_kits.push_back(std::move(kit));
}

}  // namespace

struct Commands::State {
  State(Context& owner, uint32_t timestamps)
      : context(owner), kit(take_kit(owner)), buffer(kit.buffer) {
    buffer.begin(vulkan::CommandBufferBeginInfo{});
    if (timestamps > 0) {
      queries =
          owner.device->createQueryPoolUnique({{}, vulkan::QueryType::eTimestamp, timestamps});
      buffer.resetQueryPool(*queries, 0, timestamps);
    }
  }

  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    if (is_idle) {
      give_back(context, std::move(kit));
    }
  }

  void wait() {
    using Clock = std::chrono::steady_clock;
    const vulkan::Device device = *context.device;
    const auto deadline = Clock::now() + kPollingTime;
    const bool polls = !context.physical.capabilities.is_cpu;
    while (device.getFenceStatus(*kit.fence) != vulkan::Result::eSuccess) {
      if (!polls || Clock::now() > deadline) {
        std::ignore = device.waitForFences(*kit.fence, VK_TRUE, UINT64_MAX);
      }
    }
    device.resetFences(*kit.fence);
  }

  Context& context;
  std::vector<std::shared_ptr<const Pipeline>> pipelines;
  CommandKit kit;
  vulkan::CommandBuffer buffer;
  vulkan::UniqueQueryPool queries;
  bool is_idle = true;  ///< false if a run failed part of the way
  uint32_t timestamps_written = 0;
  bool recording = true;
};

Commands::Commands(Device& device, uint32_t timestamps) {
  require<BeyondDevice>(timestamps == 0 || device.capabilities().timestamp_ns > 0,
                        "the device has no timestamps");
  state_ = device.context().create("creating a command buffer", [&] {
    return std::make_unique<State>(device.context(), timestamps);
  });
}

Commands::Commands(Commands&&) noexcept = default;
Commands& Commands::operator=(Commands&&) noexcept = default;
Commands::~Commands() = default;

void Commands::copy(const BufferRange& from, const BufferRange& to) {
  state_->buffer.copyBuffer(buffer_of(from), buffer_of(to),
                            vulkan::BufferCopy(from.offset, to.offset, from.size));
}

void Commands::fill(const BufferRange& range, uint32_t word) {
  state_->buffer.fillBuffer(buffer_of(range), range.offset, range.size, word);
}

void Commands::fill(const Image& image, uint32_t word) {
  state_->buffer.clearColorImage(std::bit_cast<vulkan::Image>(image.handle()),
                                 vulkan::ImageLayout::eGeneral,
                                 vulkan::ClearColorValue(word, word, word, word), kWholeImage);
}

void Commands::dispatch(std::shared_ptr<const Pipeline> pipeline,
                        std::span<const Resource> resources,
                        const std::array<uint32_t, 3>& groups) {
  const PipelineLayout& layout = *pipeline->layout;
  const vulkan::DescriptorSet set = state_->context.create("allocating descriptors", [&] {
    return state_->kit.sets.take(*state_->context.device, layout);
  });
  std::vector<vulkan::DescriptorBufferInfo> buffers(resources.size());
  std::vector<vulkan::DescriptorImageInfo> images(resources.size());
  std::vector<vulkan::WriteDescriptorSet> writes;
  for (uint32_t binding = 0; binding < resources.size(); ++binding) {
    const auto& [range, image] = resources[binding];
    auto& write = writes.emplace_back(set, binding, 0, 1, layout.descriptors.at(binding));
    if (image != nullptr) {
      images[binding] = vulkan::DescriptorImageInfo(
          {}, std::bit_cast<vulkan::ImageView>(image->view()), vulkan::ImageLayout::eGeneral);
      write.pImageInfo = &images[binding];
    } else {
      buffers[binding] = vulkan::DescriptorBufferInfo(buffer_of(range), range.offset, range.size);
      write.pBufferInfo = &buffers[binding];
    }
  }
  state_->context.device->updateDescriptorSets(writes, {});
  constexpr auto kBindPoint = vulkan::PipelineBindPoint::eCompute;
  state_->buffer.bindPipeline(kBindPoint, *pipeline->pipeline);
  state_->buffer.bindDescriptorSets(kBindPoint, *layout.handle, 0, set, {});
  state_->buffer.dispatch(groups[0], groups[1], groups[2]);
  state_->pipelines.push_back(std::move(pipeline));
}

void Commands::barrier(Stages before, Stages after) {
  const Scope first = scope_of(before);
  const Scope second = scope_of(after);
  state_->buffer.pipelineBarrier(first.stages, second.stages, {},
                                 vulkan::MemoryBarrier(first.writes, second.accesses), {}, {});
}

void Commands::discard(const Image& image) {
  const Scope work = scope_of(kDeviceWork);
  const vulkan::ImageMemoryBarrier transition(
      work.writes, work.accesses, vulkan::ImageLayout::eUndefined, vulkan::ImageLayout::eGeneral,
      VK_QUEUE_FAMILY_IGNORED, VK_QUEUE_FAMILY_IGNORED,
      std::bit_cast<vulkan::Image>(image.handle()), kWholeImage);
  state_->buffer.pipelineBarrier(work.stages, work.stages, {},
                                 vulkan::MemoryBarrier(work.writes, work.accesses), {}, transition);
}

void Commands::timestamp() {
  state_->buffer.writeTimestamp(vulkan::PipelineStageFlagBits::eBottomOfPipe, *state_->queries,
                                state_->timestamps_written++);
}

void Commands::run() {
  state_->context.attempt("running commands", [&] {
    if (std::exchange(state_->recording, false)) {
      state_->buffer.end();
    }
    state_->is_idle = false;
    {
      const std::scoped_lock lock(state_->context.queue_mutex);
      state_->context.queue.submit(vulkan::SubmitInfo({}, {}, state_->buffer), *state_->kit.fence);
    }
    state_->wait();
    state_->is_idle = true;
  });
}

std::vector<double> Commands::timestamps() const {
  const uint32_t count = state_->timestamps_written;
  std::vector<uint64_t> ticks(count);
  state_->context.attempt("reading timestamps", [&] {
    check(vkGetQueryPoolResults(*state_->context.device, *state_->queries, 0, count,
                                count * sizeof(uint64_t), ticks.data(), sizeof(uint64_t),
                                VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
  });
  const double tick = state_->context.physical.capabilities.timestamp_ns * 1e-9;
  std::vector<double> seconds(count);
  for (size_t i = 0; i < count; ++i) {
    seconds[i] = static_cast<double>(ticks[i] - ticks[0]) * tick;
  }
  return seconds;
}

}  // namespace vkops::vk
