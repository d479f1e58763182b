/* The classic vertex array tutorial: two quads from six vertices and eight indices.

       two_quads core|es OUT.ppm

   With -DORIGINAL it is the program before its port, and takes the profile `compat`. */
#ifdef ORIGINAL
#include <GL/gl.h>
#else
#include <vertexlab/gl.h>
#endif

#include "offscreen.h"

static const GLfloat vertices[] = {
    0, 0, 0,  1, 1, 1,
    0, 0, 1,  1, 0, 0,
    1, 0, 0,  0, 1, 0,
    1, 0, 1,  0, 0, 1,
    2, 0, 0,  1, 1, 0,
    2, 0, 1,  1, 0, 1,
};
static const GLuint indices[] = {0, 2, 3, 1,  2, 4, 5, 3};

static void draw(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-0.4, 0.4, -0.3, 0.3, 1, 10);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glTranslatef(0, 0, -3.2f);
    glRotatef(55, 1, 0, 0);
    glTranslatef(-1, 0, -0.5f);

    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(3, GL_FLOAT, 6 * sizeof(GLfloat), vertices);
    glColorPointer(3, GL_FLOAT, 6 * sizeof(GLfloat), vertices + 3);
    glDrawElements(GL_QUADS, 8, GL_UNSIGNED_INT, indices);
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: two_quads core|es OUT.ppm");
    open_context(argv[1]);
#ifndef ORIGINAL
    if (!vlCreateContext(eglGetProcAddress, NULL)) return 1;
#endif

    draw();
#ifndef ORIGINAL
    vlEndFrame();
#endif
    swap_buffers();
    save_ppm(argv[2]);
    return 0;
}
