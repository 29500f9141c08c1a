out uvec4 bits;

void main() {
  bits = floatBitsToUint(survey(strip.xy + gl_FragCoord.xy * strip.z));
}
