/* A legacy program that draws for ever, from the clock and from a seed of the time and its number.
   Each frame has 300 quads that never change, in blocks of one, and a triangle that moves.
   Its argument names a way to misbehave. */
#define _GNU_SOURCE
#include <GL/glx.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static const char *fault = "";

static int has(const char *name) { return strcmp(fault, name) == 0; }

static Window open_window(Display *x) {
    XVisualInfo *visual = glXChooseVisual(x, DefaultScreen(x), (int[]){GLX_RGBA, GLX_DOUBLEBUFFER, None});
    XSetWindowAttributes wanted = {.colormap = XCreateColormap(x, DefaultRootWindow(x), visual->visual, AllocNone)};
    Window window = XCreateWindow(x, DefaultRootWindow(x), 0, 0, 64, 64, 0, visual->depth, InputOutput,
                                  visual->visual, CWColormap | CWBorderPixel, &wanted);
    XMapWindow(x, window);
    glXMakeCurrent(x, window, glXCreateContext(x, visual, NULL, True));
    return window;
}

static void draw(unsigned seed) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    glClear(GL_COLOR_BUFFER_BIT);
    if (has("blank")) return;
    srand(seed);
    for (int i = 0; i < 300; i++) {
        float x = i % 20 / 10.0f - 1, y = i / 20 / 10.0f - 1;
        glColor3ub(rand(), rand(), rand());
        glBegin(GL_QUADS);
        glVertex2f(x, y), glVertex2f(x + 0.09f, y), glVertex2f(x + 0.09f, y + 0.09f), glVertex2f(x, y + 0.09f);
        glEnd();
    }
    int is_ported = strstr((const char *)glGetString(GL_VERSION), "vertexlab") != NULL;
    if (has("differs") && is_ported) glRectf(-1, 0, 0, 1);
    float x = sinf(now.tv_nsec / 1e9f) / 2;
    glEnable(GL_FOG);
    glBegin(GL_TRIANGLES);
    glVertex2f(x, 0.6f), glVertex2f(x + 0.4f, 0.6f), glVertex2f(x, 1);
    glEnd();
    glDisable(GL_FOG);
}

/* Leaves a process in a session of its own, and writes its number to `path`. */
static void detach(const char *path) {
    if (fork()) return;
    setsid();
    FILE *out = fopen(path, "w");
    fprintf(out, "%d", getpid());
    fclose(out);
    for (;;) pause();
}

int main(int argc, char **argv) {
    if (argc > 1) fault = argv[1];
    if (argc > 2) detach(argv[2]);
    Display *x = XOpenDisplay(NULL);
    if (!x) return fputs("cannot open the display\n", stderr), 1;
    Window window = open_window(x);
    unsigned seed = time(NULL) ^ getpid();
    if (has("random") && getrandom(&seed, sizeof seed, 0) < 0) return 1;
    for (int frame = 0;; frame++) {
        if (frame == 2 && has("crashes")) abort();
        while (frame == 2 && has("hangs")) pause();
        draw(seed);
        if (has("never-swaps")) glFinish();
        else glXSwapBuffers(x, window);
        /* Longer than `compare` waits for a frame, unless it skips both kinds of pause. */
        for (int i = 0; i < 25; i++) usleep(500000), ppoll(NULL, 0, &(struct timespec){0, 500000000}, NULL);
    }
}
