uniform mediump sampler2DArray atlas;

in vec3 atlasPoint;
in vec2 beyondField;
in vec4 tint;
in float flash;
in float reach;
out mediump vec4 colour;

void main() {
  mediump vec4 texel = textureLod(atlas, atlasPoint, 0.);
  texel.rgb += vec3(1, .9, .76) * flash * viewing.z * texel.a;
  vec2 outside = abs(beyondField) - field;
  colour = texel * tint * clamp((reach - max(outside.x, outside.y)) / 34., 0., 1.);
  // Scenery, which shows everywhere, darkens with the ground.
  if (reach > 1000.) colour.rgb = dimmed(colour.rgb, outside);
}
