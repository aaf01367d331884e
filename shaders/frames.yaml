# The constants and parameters that shared GLSL reads. A kernel gets them by naming the file in
# `frames`.
reduction/teams.glsl:
  constants: &team_constants {mode: uint, workgroup: uint}
  params: &teams
    quads: uint
    terms: uint
    chunk: uint
    team: Divisor
    splits: Divisor
    members_adjacent: bool
    count: uint
reduction/strided.glsl:
  constants: *team_constants
  params: {<<: *teams, is_ragged: bool, run_length: uint, run_quads: Divisor, kept: Walk, reduced: Walk}
include/slide.glsl:
  constants:
    window_width: uint
    window_height: uint
    stride_x: uint
    stride_y: uint
    left_padding: uint
    strip: uint
    is_ragged: bool
  params:
    invocations: uint
    source_width: uint
    source_height: uint
    result_width: uint
    runs: Divisor
    result_height: uint
    strips: Divisor
    top_padding: uint
