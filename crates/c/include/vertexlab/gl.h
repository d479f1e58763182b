/* OpenGL 1.5 on a core or ES context. Include this in place of <GL/gl.h>, and add two calls:

       vlCreateContext(eglGetProcAddress, NULL);    once, with your context current
       vlEndFrame();                                before each swap

   The manual is docs/c.md. */
#ifndef VERTEXLAB_GL_H
#define VERTEXLAB_GL_H

/* The types and constants are the system's. */
#ifdef _WIN32
#include <windows.h>
#endif
#ifdef __APPLE__
#include <OpenGL/gl.h>
#else
#include <GL/gl.h>
#include <GL/glext.h>
#endif
#ifndef APIENTRY
#define APIENTRY
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The state of OpenGL 1.5, kept for one of your contexts. */
typedef struct VLcontext VLcontext;
typedef void (*VLproc)(void);
/* eglGetProcAddress, glfwGetProcAddress or the like. */
typedef VLproc (*VLloader)(const char *name);

/* Puts a legacy context on top of the context that is current, and makes it current on this thread.
   That context must be OpenGL 3.3 or ES 3.0, or later. If it shares objects with another of yours,
   pass that one's legacy context as `share`; otherwise NULL.
   On failure it says why on standard error, and returns NULL. */
VLcontext *vlCreateContext(VLloader loader, VLcontext *share);

/* Draws what is still batched. Call it before you swap buffers. */
void vlEndFrame(void);

/* Sends this thread's gl... calls to `context`, or with NULL straight to the driver.
   Pass NULL before your own modern drawing, and before you make another context current. */
void vlMakeCurrent(VLcontext *context);

/* Frees a legacy context. The context under it must be current. */
void vlDestroyContext(VLcontext *context);

/* An OpenGL 1.5 function by its standard name, or NULL: for a program that has a loader of its own. */
VLproc vlGetProcAddress(const char *name);

#include "names.h"

#ifdef __cplusplus
}
#endif
#endif
