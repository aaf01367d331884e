// What applies to one channel. The factor is the scale, or its inverse for quantizing.
struct Channel {
  float factor;
  int zero_point;  // or the bits of a floating one
};
const uint CHANNEL_WORDS = 2u;
