/* A legacy program that knows nothing of vertexlab.

   It uses GLX, or EGL with -DUSE_EGL; it links OpenGL, or loads it with -DLOADED. It makes a list in
   one context, destroys that, and draws the list from another on a second thread. Then it prints the
   version that it is told, the version that the driver really has, and what the window shows.
   With an argument it asks for a core context instead. */
#define _GNU_SOURCE
#include <EGL/egl.h>
#include <GL/glu.h>
#include <GL/glx.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 64, SHAPE = 1, GLYPHS = 100 };

#ifdef LOADED
#define LOAD(library, name) ((__typeof__(&name))dlsym(dlopen(library, RTLD_LAZY), #name))
#define GL(name) LOAD("libGL.so.1", name)
#define EGL(name) LOAD("libEGL.so.1", name)
#else
#define GL(name) name
#define EGL(name) name
#endif

static Display *x;
static Window window;

static void open_window(VisualID id) {
    int count;
    XVisualInfo *visual = XGetVisualInfo(x, VisualIDMask, &(XVisualInfo){.visualid = id}, &count);
    Window root = DefaultRootWindow(x);
    XSetWindowAttributes wanted = {.colormap = XCreateColormap(x, root, visual->visual, AllocNone)};
    window = XCreateWindow(x, root, 0, 0, SIDE, SIDE, 0, visual->depth, InputOutput, visual->visual,
                           CWColormap | CWBorderPixel, &wanted);
    XMapWindow(x, window);
    XSync(x, False);
}

#ifdef USE_EGL
#define ASK(name) ((__typeof__(&name))EGL(eglGetProcAddress)(#name))
static EGLDisplay display;
static EGLConfig config;
static EGLSurface surface;

static void open_surface(void) {
    EGLint count, id;
    display = EGL(eglGetDisplay)(x);
    EGL(eglInitialize)(display, NULL, NULL);
    EGL(eglChooseConfig)(display, (EGLint[]){EGL_RED_SIZE, 8, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE}, &config, 1, &count);
    EGL(eglGetConfigAttrib)(display, config, EGL_NATIVE_VISUAL_ID, &id);
    open_window(id);
    surface = EGL(eglCreateWindowSurface)(display, config, window, NULL);
}
static void *create(void *share, int is_core) {
    const EGLint core[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGL(eglBindAPI)(EGL_OPENGL_API);
    return EGL(eglCreateContext)(display, config, share, is_core ? core : NULL);
}
/* First with no surface, as toolkits do while they load. The viewport comes with the second. */
static void bind(void *context) {
    EGL(eglMakeCurrent)(display, NULL, NULL, context);
    if (context) EGL(eglMakeCurrent)(display, surface, surface, context);
}
static void destroy(void *context) { EGL(eglDestroyContext)(display, context); }
static void swap(void) { EGL(eglSwapBuffers)(display, surface); }
static void make_glyphs(void) {}
#else
#define ASK(name) ((__typeof__(&name))GL(glXGetProcAddressARB)((const GLubyte *)#name))
static GLXFBConfig config;
static XVisualInfo *visual;

static void open_surface(void) {
    int count;
    config = *GL(glXChooseFBConfig)(x, DefaultScreen(x), (int[]){GLX_DOUBLEBUFFER, True, GLX_RED_SIZE, 8, None}, &count);
    visual = GL(glXGetVisualFromFBConfig)(x, config);
    open_window(visual->visualid);
}
static void *create(void *share, int is_core) {
    const int core[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3, None};
    PFNGLXCREATECONTEXTATTRIBSARBPROC create_with = (PFNGLXCREATECONTEXTATTRIBSARBPROC)
        GL(glXGetProcAddressARB)((const GLubyte *)"glXCreateContextAttribsARB");
    if (is_core) return create_with(x, config, NULL, True, core);
    if (share) return GL(glXCreateNewContext)(x, config, GLX_RGBA_TYPE, share, True);
    return GL(glXCreateContext)(x, visual, NULL, True);
}
static void bind(void *context) { GL(glXMakeCurrent)(x, context ? window : None, context); }
static void destroy(void *context) { GL(glXDestroyContext)(x, context); }
static void swap(void) { GL(glXSwapBuffers)(x, window); }
static void make_glyphs(void) { GL(glXUseXFont)(XLoadFont(x, "fixed"), 0, 128, GLYPHS); }
#endif

static void make_shape(void) {
    GL(glNewList)(SHAPE, GL_COMPILE);
    GL(glRectf)(-0.9f, -0.9f, -0.1f, -0.2f);
#ifndef LOADED
    gluDisk(gluNewQuadric(), 0.2, 0.45, 7, 1);
#endif
    GL(glEndList)();
}

static void *draw(void *context) {
    bind(context);
    GL(glClearColor)(0, 0, 0.25f, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    ASK(glColor3ub)(255, 200, 0);
    GL(glCallList)(SHAPE);
    GL(glRasterPos2f)(-0.9f, 0.6f);
    GL(glListBase)(GLYPHS);
    GL(glCallLists)(6, GL_UNSIGNED_BYTE, "Legacy");
    ASK(glRecti)(0, 0, 1, -1);
    swap();
    GL(glFinish)();
    bind(NULL);
    return NULL;
}

static void print_versions(void) {
    /* This library dispatches straight to the driver. */
    __typeof__(&glGetString) drivers = dlsym(dlopen("libGLESv2.so.2", RTLD_LAZY), "glGetString");
    printf("%s\n%s\n", GL(glGetString)(GL_VERSION), drivers(GL_VERSION));
}

int main(int argc, char **argv) {
    pthread_t thread;
    (void)argv;
    XInitThreads();
    if (!(x = XOpenDisplay(NULL))) return 1;
    /* A hook on dlsym must not change where RTLD_NEXT starts. */
    if (dlsym(RTLD_NEXT, "dlsym") != dlsym(RTLD_DEFAULT, "dlsym")) return 2;
    open_surface();

    void *first = create(NULL, argc > 1);
    bind(first);
    print_versions();
    if (argc > 1) {
        GL(glBegin)(GL_POINTS);
        return GL(glGetError)() == GL_INVALID_OPERATION ? 0 : 3;
    }
    make_shape();
    make_glyphs();
    void *second = create(first, 0);
    destroy(first);
    bind(NULL);
    pthread_create(&thread, NULL, draw, second);
    pthread_join(thread, NULL);
    destroy(second);

    XImage *image = XGetImage(x, window, 0, 0, SIDE, SIDE, AllPlanes, ZPixmap);
    for (int i = 0; i < SIDE * SIDE; i++)
        printf("%c%s", XGetPixel(image, i % SIDE, i / SIDE) & 0x800000 ? '#' : '.', (i + 1) % SIDE ? "" : "\n");
    return 0;
}
