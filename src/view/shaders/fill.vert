// One triangle over the whole viewport.
out vec2 share;

void main() {
  share = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  gl_Position = vec4(share * 2. - 1., 0, 1);
}
