// The assembler includes the pack as it is: a compiler would take minutes to parse it as an array.
#include "vkops/graph/shader_pack.h"

asm(".pushsection .rodata\n"
    ".balign 16\n"
    ".global vkops_shader_pack\n"
    ".hidden vkops_shader_pack\n"
    "vkops_shader_pack:\n"
    ".incbin \"" VKOPS_SHADER_PACK
    "\"\n"
    ".popsection\n");

// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the assembler knows the size
extern "C" const uint32_t vkops_shader_pack[];

namespace vkops {

ShaderPack embedded_shaders() { return ShaderPack(vkops_shader_pack); }

}  // namespace vkops
