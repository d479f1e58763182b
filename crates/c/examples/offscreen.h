/* What the examples have in place of a window: an EGL context that draws to memory, and a way to
   save the picture. Nothing here is particular to the port. */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 480 };

static void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

/* Makes a context current on the first device that has one. `profile` is compat, core or es. */
static void open_context(const char *profile) {
    const EGLint config_wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                    EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    const EGLint core[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    const EGLint es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE};
    const EGLint *version = !strcmp(profile, "core") ? core : !strcmp(profile, "es") ? es : NULL;
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[16];
    EGLint count = 0, found = 0;

    if (list) list(16, devices, &count);
    eglBindAPI(version == es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    for (int i = 0; i < count; i++) {
        EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
        EGLConfig config;
        if (!eglInitialize(display, NULL, NULL)) continue;
        if (!eglChooseConfig(display, config_wanted, &config, 1, &found) || !found) continue;
        EGLSurface surface = eglCreatePbufferSurface(display, config, size);
        EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
        if (context && eglMakeCurrent(display, surface, surface, context)) return;
    }
    fail("EGL has no context of that profile");
}

static void swap_buffers(void) {
    eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW));
}

static void save_ppm(const char *path) {
    static unsigned char pixels[HEIGHT][WIDTH][4];
    FILE *file = fopen(path, "wb");
    if (!file) fail("the picture cannot be written");
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (glGetError() != GL_NO_ERROR) fail("OpenGL reported an error");
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--)
        for (int x = 0; x < WIDTH; x++) fwrite(pixels[y][x], 1, 3, file);
    if (fclose(file)) fail("the picture cannot be written");
}
