/* The baseline: each draw mode's calls as a bare C loop, with no wrapper, check or counter.
 * benches/bare_c.rs compiles this and runs it turn about with the Rust modes, in one context. */
#include <GL/gl.h>
#include <GL/glext.h>
#include <stddef.h>
#include <string.h>

typedef struct { GLfloat position[3]; GLubyte colour[4]; } Vertex;

/* In the order of the modes' keys. */
enum { IMMEDIATE, CLIENT_ARRAYS, DISPLAY_LIST, VBO, TRIANGLE_LIST, STRIPS, STRIP_RESTART, BATCHED };
enum { FLUSH_VERTICES = 12288 };

typedef struct {
    const Vertex *vertices;
    const void *indices;
    const GLuint (*draws)[2]; /* the first index or vertex of each draw, and its count */
    GLuint vertex_count, index_count, draw_count, index_bytes, mode;
    GLuint object; /* the VAO or the list */
    GLuint buffers[2];
} Job;

#define ENTRY_POINTS(X) \
    X(Begin, void (*)(GLenum)) X(End, void (*)(void)) \
    X(Color4ubv, void (*)(const GLubyte *)) X(Vertex3fv, void (*)(const GLfloat *)) \
    X(Enable, void (*)(GLenum)) X(Disable, void (*)(GLenum)) \
    X(EnableClientState, void (*)(GLenum)) X(DisableClientState, void (*)(GLenum)) \
    X(VertexPointer, void (*)(GLint, GLenum, GLsizei, const void *)) \
    X(ColorPointer, void (*)(GLint, GLenum, GLsizei, const void *)) \
    X(DrawArrays, void (*)(GLenum, GLint, GLsizei)) \
    X(DrawElements, void (*)(GLenum, GLsizei, GLenum, const void *)) \
    X(GenLists, GLuint (*)(GLsizei)) X(NewList, void (*)(GLuint, GLenum)) \
    X(EndList, void (*)(void)) X(CallList, void (*)(GLuint)) \
    X(DeleteLists, void (*)(GLuint, GLsizei)) \
    X(GenVertexArrays, PFNGLGENVERTEXARRAYSPROC) X(BindVertexArray, PFNGLBINDVERTEXARRAYPROC) \
    X(DeleteVertexArrays, PFNGLDELETEVERTEXARRAYSPROC) X(DeleteBuffers, PFNGLDELETEBUFFERSPROC) \
    X(GenBuffers, PFNGLGENBUFFERSPROC) X(BindBuffer, PFNGLBINDBUFFERPROC) \
    X(BufferData, PFNGLBUFFERDATAPROC) X(MapBufferRange, PFNGLMAPBUFFERRANGEPROC) \
    X(UnmapBuffer, PFNGLUNMAPBUFFERPROC) X(VertexAttribPointer, PFNGLVERTEXATTRIBPOINTERPROC) \
    X(EnableVertexAttribArray, PFNGLENABLEVERTEXATTRIBARRAYPROC) \
    X(PrimitiveRestartIndex, PFNGLPRIMITIVERESTARTINDEXPROC)

#define DECLARE(name, type) __typeof__(type) name;
static struct { ENTRY_POINTS(DECLARE) } gl;

void bare_load(void *(*address)(void *context, const char *name), void *context) {
#define LOAD(name, type) gl.name = (type)address(context, "gl" #name);
    ENTRY_POINTS(LOAD)
}

static void draw_elements(const Job *job, GLenum primitive, const char *indices) {
    GLenum type = job->index_bytes == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    for (GLuint d = 0; d < job->draw_count; d++)
        gl.DrawElements(primitive, job->draws[d][1], type, indices + (size_t)job->draws[d][0] * job->index_bytes);
}

static void client_arrays(const Job *job) {
    gl.EnableClientState(GL_VERTEX_ARRAY);
    gl.VertexPointer(3, GL_FLOAT, sizeof(Vertex), job->vertices->position);
    gl.EnableClientState(GL_COLOR_ARRAY);
    gl.ColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), job->vertices->colour);
    draw_elements(job, GL_TRIANGLES, job->indices);
    gl.DisableClientState(GL_VERTEX_ARRAY);
    gl.DisableClientState(GL_COLOR_ARRAY);
}

static Vertex staged[FLUSH_VERTICES];

static void flush(GLuint count) {
    GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT;
    memcpy(gl.MapBufferRange(GL_ARRAY_BUFFER, 0, count * sizeof(Vertex), access), staged, count * sizeof(Vertex));
    gl.UnmapBuffer(GL_ARRAY_BUFFER);
    gl.DrawArrays(GL_TRIANGLES, 0, count);
}

#define PER_INDEX_LOOPS(Index) \
    static void immediate_##Index(const Job *job) { \
        const Vertex *vertices = job->vertices; \
        for (GLuint d = 0; d < job->draw_count; d++) { \
            const Index *index = (const Index *)job->indices + job->draws[d][0], *end = index + job->draws[d][1]; \
            gl.Begin(GL_TRIANGLES); \
            for (; index < end; index++) { \
                const Vertex *vertex = &vertices[*index]; \
                gl.Color4ubv(vertex->colour); \
                gl.Vertex3fv(vertex->position); \
            } \
            gl.End(); \
        } \
    } \
    static void batched_##Index(const Job *job) { \
        const Vertex *vertices = job->vertices; \
        GLuint count = 0; \
        for (GLuint d = 0; d < job->draw_count; d++) { \
            const Index *index = (const Index *)job->indices + job->draws[d][0], *end = index + job->draws[d][1]; \
            for (; index < end; index++) { \
                staged[count++] = vertices[*index]; \
                if (count == FLUSH_VERTICES) flush(count), count = 0; \
            } \
        } \
        if (count) flush(count); \
    }
PER_INDEX_LOOPS(GLushort)
PER_INDEX_LOOPS(GLuint)

void bare_prepare(Job *job) {
    if (job->mode == DISPLAY_LIST) {
        gl.NewList(job->object = gl.GenLists(1), GL_COMPILE);
        client_arrays(job);
        gl.EndList();
    } else if (job->mode >= VBO) {
        gl.GenVertexArrays(1, &job->object);
        gl.BindVertexArray(job->object);
        gl.GenBuffers(2, job->buffers);
        gl.BindBuffer(GL_ARRAY_BUFFER, job->buffers[0]);
        if (job->mode == BATCHED)
            gl.BufferData(GL_ARRAY_BUFFER, sizeof staged, NULL, GL_STREAM_DRAW);
        else
            gl.BufferData(GL_ARRAY_BUFFER, job->vertex_count * sizeof(Vertex), job->vertices, GL_STATIC_DRAW);
        gl.EnableVertexAttribArray(0);
        gl.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, position));
        gl.EnableVertexAttribArray(1);
        gl.VertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), (void *)offsetof(Vertex, colour));
        if (job->mode == VBO || job->mode == STRIP_RESTART) {
            gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, job->buffers[1]);
            gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, (size_t)job->index_count * job->index_bytes, job->indices, GL_STATIC_DRAW);
        }
        gl.BindVertexArray(0);
        gl.BindBuffer(GL_ARRAY_BUFFER, 0);
    }
}

void bare_draw(const Job *job) {
    if (job->mode >= VBO) gl.BindVertexArray(job->object);
    switch (job->mode) {
    case IMMEDIATE:
        (job->index_bytes == 2 ? immediate_GLushort : immediate_GLuint)(job);
        break;
    case CLIENT_ARRAYS:
        client_arrays(job);
        break;
    case DISPLAY_LIST:
        gl.CallList(job->object);
        break;
    case VBO:
        draw_elements(job, GL_TRIANGLES, NULL);
        break;
    case TRIANGLE_LIST:
    case STRIPS:
        for (GLuint d = 0; d < job->draw_count; d++)
            gl.DrawArrays(job->mode == STRIPS ? GL_TRIANGLE_STRIP : GL_TRIANGLES, job->draws[d][0], job->draws[d][1]);
        break;
    case STRIP_RESTART:
        gl.Enable(GL_PRIMITIVE_RESTART);
        gl.PrimitiveRestartIndex(job->index_bytes == 2 ? 0xFFFF : 0xFFFFFFFF);
        draw_elements(job, GL_TRIANGLE_STRIP, NULL);
        gl.Disable(GL_PRIMITIVE_RESTART);
        break;
    case BATCHED:
        gl.BindBuffer(GL_ARRAY_BUFFER, job->buffers[0]);
        (job->index_bytes == 2 ? batched_GLushort : batched_GLuint)(job);
        gl.BindBuffer(GL_ARRAY_BUFFER, 0);
        break;
    }
    if (job->mode >= VBO) gl.BindVertexArray(0);
}

void bare_release(const Job *job) {
    if (job->mode == DISPLAY_LIST) gl.DeleteLists(job->object, 1);
    if (job->mode >= VBO) gl.DeleteVertexArrays(1, &job->object), gl.DeleteBuffers(2, job->buffers);
}
