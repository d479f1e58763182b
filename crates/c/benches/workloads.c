/* Five ways in which legacy programs draw, each of 40,000 small triangles.

       workloads PROFILE WORKLOAD OUT.ppm

   Prints the median frame's milliseconds until its last call returns, and until it is drawn. */
#ifdef ORIGINAL
#include <GL/gl.h>
#define vlEndFrame()
#else
#include <vertexlab/gl.h>
#endif
#include <time.h>

#include "../examples/offscreen.h"

enum { COLUMNS = 200, ROWS = 100, CELLS = COLUMNS * ROWS, TEXTURES = 8, FRAMES = 31 };

typedef struct { GLfloat position[3], normal[3]; GLubyte colour[4]; } Vertex;

static Vertex grid[CELLS][4];
static GLuint indices[CELLS * 4];

static void send(const Vertex *quad) {
    for (const Vertex *vertex = quad; vertex < quad + 4; vertex++) {
        glColor4ubv(vertex->colour);
        glNormal3fv(vertex->normal);
        glVertex3fv(vertex->position);
    }
}

static void one_block(void) {
    glBegin(GL_QUADS);
    for (int cell = 0; cell < CELLS; cell++) send(grid[cell]);
    glEnd();
}

static void small_blocks(void) {
    for (int cell = 0; cell < CELLS; cell++) {
        glBegin(GL_QUADS);
        send(grid[cell]);
        glEnd();
    }
}

static void small_lists(void) {
    glEnable(GL_LIGHTING);
    for (int cell = 0; cell < CELLS; cell += 4) {
        const GLfloat colour[] = {cell % 7 / 7.0f, cell % 5 / 5.0f, 0.5f, 1};
        glMaterialfv(GL_FRONT, GL_DIFFUSE, colour);
        glPushMatrix();
        glTranslatef(grid[cell][0].position[0], grid[cell][0].position[1], 0);
        glCallList(1 + cell / 4 % 3);
        glPopMatrix();
    }
}

static void client_arrays(void) {
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof(Vertex), grid[0][0].position);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), grid[0][0].colour);
    for (int row = 0; row < ROWS; row++)
        glDrawElements(GL_QUADS, COLUMNS * 4, GL_UNSIGNED_INT, indices + row * COLUMNS * 4);
}

static void sprites(void) {
    glEnable(GL_TEXTURE_2D);
    for (int cell = 0; cell < CELLS; cell++) {
        glBindTexture(GL_TEXTURE_2D, 1 + cell % TEXTURES);
        glBegin(GL_QUADS);
        for (int corner = 0; corner < 4; corner++) {
            glTexCoord2f(corner == 1 || corner == 2, corner >= 2);
            glVertex3fv(grid[cell][corner].position);
        }
        glEnd();
    }
}

static void set_up(void) {
    for (int i = 0; i < CELLS * 4; i++) {
        int cell = i / 4, corner = i % 4;
        GLfloat x = cell % COLUMNS + (corner == 1 || corner == 2), y = cell / COLUMNS + (corner >= 2);
        Vertex vertex = {{x, y, 0}, {0, 0.6f, 0.8f}, {(GLubyte)x, (GLubyte)(2 * y), 128, 255}};
        grid[cell][corner] = vertex;
        indices[i] = i;
    }
    for (int list = 1; list <= 3; list++) {
        glNewList(list, GL_COMPILE);
        glBegin(GL_QUADS);
        for (int cell = 0; cell < 4; cell++)
            for (int corner = 0; corner < 4; corner++) {
                glNormal3f(0, 0, 1.0f / list);
                glVertex3fv(grid[cell][corner].position);
            }
        glEnd();
        glEndList();
    }
    for (int texture = 1; texture <= TEXTURES; texture++) {
        GLubyte texels[16 * 16 * 4];
        for (int i = 0; i < 16 * 16 * 4; i++) texels[i] = (GLubyte)(texture * 30 * (1 + i % 4));
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
    glEnable(GL_LIGHT0);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, COLUMNS, 0, ROWS, -1, 1);
    glMatrixMode(GL_MODELVIEW);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    void (*const workloads[])(void) = {one_block, small_blocks, small_lists, client_arrays, sprites};
    double submit[FRAMES], frame[FRAMES];
    if (argc != 4 || (unsigned)atoi(argv[2]) > 4) fail("usage: workloads PROFILE 0..4 OUT.ppm");
    open_context(argv[1]);
#ifndef ORIGINAL
    if (!vlCreateContext(eglGetProcAddress, NULL)) return 1;
#endif
    set_up();
    for (int i = 0; i < FRAMES; i++) {
        double start = milliseconds();
        glClear(GL_COLOR_BUFFER_BIT);
        workloads[atoi(argv[2])]();
        vlEndFrame();
        glFlush();
        submit[i] = milliseconds() - start;
        glFinish();
        frame[i] = milliseconds() - start;
        swap_buffers();
    }
    save_ppm(argv[3]);
    qsort(submit, FRAMES, sizeof *submit, ascending);
    qsort(frame, FRAMES, sizeof *frame, ascending);
    printf("%f %f\n", submit[FRAMES / 2], frame[FRAMES / 2]);
    return 0;
}
