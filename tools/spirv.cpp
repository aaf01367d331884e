#include "spirv.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <spirv-tools/libspirv.hpp>

namespace vkops::tools {
namespace {

// Names and source text would keep equal modules apart, and double their size.
Words strip_debug_info(const Words& module) {
  constexpr size_t kHeaderWords = 5;
  constexpr uint32_t kOpSourceContinued = 2;
  constexpr uint32_t kOpLine = 8;
  Words kept(module.begin(), module.begin() + kHeaderWords);
  for (auto at = module.begin() + kHeaderWords; at != module.end(); at += *at >> 16) {
    if (const uint32_t opcode = *at & 0xFFFFU; opcode < kOpSourceContinued || opcode > kOpLine) {
      kept.insert(kept.end(), at, at + (*at >> 16));
    }
  }
  return kept;
}

}  // namespace

Words compile(const fs::path& path, const std::string& source, Includes& includes) {
  const char* text = source.c_str();
  const char* name = path.c_str();
  glslang::TShader shader(EShLangCompute);
  shader.setStringsWithLengthsAndNames(&text, nullptr, &name, 1);
  shader.setEnvInput(glslang::EShSourceGlsl, EShLangCompute, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  if (!shader.parse(GetDefaultResources(), 450, false, rules, includes)) {
    throw std::runtime_error(shader.getInfoLog());
  }
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(rules)) {
    throw std::runtime_error(program.getInfoLog());
  }
  Words words;
  glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), words);

  std::string problems;
  spvtools::SpirvTools validator(SPV_ENV_VULKAN_1_1);
  validator.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&,
                                   const char* message) { problems += message; });
  if (!validator.Validate(words)) {
    throw std::runtime_error("spirv-val: " + problems + "\n");
  }
  return strip_debug_info(words);
}

}  // namespace vkops::tools
