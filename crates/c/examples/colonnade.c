/* Two rows of columns on a tiled floor, in fog: lights, a mipmapped texture, display lists and GLU.

       colonnade core|es OUT.ppm

   With -DORIGINAL it is the program before its port, and takes the profile `compat`. */
#ifdef ORIGINAL
#include <GL/gl.h>
#else
#include <vertexlab/gl.h>
#endif
#include <GL/glu.h>

#include "offscreen.h"

enum { FLOOR = 1, COLUMN };

static const GLfloat mist[] = {0.62f, 0.68f, 0.78f, 1};

static void set_colour(GLfloat red, GLfloat green, GLfloat blue) {
    const GLfloat colour[] = {red, green, blue, 1};
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, colour);
}

static void make_floor(void) {
    GLubyte tiles[32][32];
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 32; x++) tiles[y][x] = (x < 16) == (y < 16) ? 250 : 130;
    gluBuild2DMipmaps(GL_TEXTURE_2D, GL_LUMINANCE, 32, 32, GL_LUMINANCE, GL_UNSIGNED_BYTE, tiles);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);

    glNewList(FLOOR, GL_COMPILE);
    glEnable(GL_TEXTURE_2D);
    set_colour(0.8f, 0.75f, 0.65f);
    glNormal3f(0, 1, 0);
    for (int z = -60; z < 4; z++) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int x = -30; x <= 30; x++)
            for (int row = z; row <= z + 1; row++) {
                glTexCoord2f(x / 2.0f, row / 2.0f);
                glVertex3i(x, 0, row);
            }
        glEnd();
    }
    glDisable(GL_TEXTURE_2D);
    glEndList();
}

static void make_column(void) {
    GLUquadric *quadric = gluNewQuadric();
    glNewList(COLUMN, GL_COMPILE);
    glRotatef(-90, 1, 0, 0);
    gluCylinder(quadric, 0.35, 0.25, 2.4, 32, 16);
    glTranslatef(0, 0, 2.7f);
    set_colour(0.9f, 0.65f, 0.15f);
    gluSphere(quadric, 0.4, 32, 24);
    glEndList();
    gluDeleteQuadric(quadric);
}

static void set_up(void) {
    const GLfloat warm[] = {1, 0.5f, 0.2f, 1}, gloss[] = {0.5f, 0.5f, 0.5f, 1};
    glClearColor(mist[0], mist[1], mist[2], 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHT1);
    glLightfv(GL_LIGHT1, GL_DIFFUSE, warm);
    glLightf(GL_LIGHT1, GL_QUADRATIC_ATTENUATION, 0.1f);
    glMaterialfv(GL_FRONT, GL_SPECULAR, gloss);
    glMaterialf(GL_FRONT, GL_SHININESS, 20);
    glEnable(GL_FOG);
    glFogfv(GL_FOG_COLOR, mist);
    glFogi(GL_FOG_MODE, GL_EXP2);
    glFogf(GL_FOG_DENSITY, 0.05f);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(50, (double)WIDTH / HEIGHT, 0.5, 80);
    glMatrixMode(GL_MODELVIEW);
    make_floor();
    make_column();
}

static void draw(void) {
    const GLfloat sun[] = {-1, 1.2f, 0.8f, 0}, lantern[] = {0.3f, 1, -5, 1};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0.7, 1.7, 3, 0, 1.3, -8, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, sun);
    glLightfv(GL_LIGHT1, GL_POSITION, lantern);
    glCallList(FLOOR);
    for (int i = 0; i < 24; i++) {
        glPushMatrix();
        glTranslatef(i % 2 ? 2 : -2, 0, -3.0f * (1 + i / 2));
        set_colour(0.8f, 0.8f - 0.03f * i, 0.75f);
        glCallList(COLUMN);
        glPopMatrix();
    }
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: colonnade core|es OUT.ppm");
    open_context(argv[1]);
#ifndef ORIGINAL
    if (!vlCreateContext(eglGetProcAddress, NULL)) return 1;
#endif

    set_up();
    draw();
#ifndef ORIGINAL
    vlEndFrame();
#endif
    swap_buffers();
    save_ppm(argv[2]);
    return 0;
}
