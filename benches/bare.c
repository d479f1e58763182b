/* The baseline: each draw mode's calls as a bare C loop, with no wrapper or check.
 * benches/bare_c.rs compiles this and runs it turn about with the Rust modes, in one context. */
#include <GL/gl.h>
#include <GL/glext.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef struct { GLfloat position[3]; GLubyte colour[4]; } Vertex;
typedef struct { GLfloat model[16], tint[3]; } Object;
/* The first index or vertex of a draw, and its count. Where one job holds every mesh, its object too. */
typedef struct { GLuint first, count, object; } Draw;

/* In the order of Mode::ALL. */
enum { IMMEDIATE, CLIENT_ARRAYS, DISPLAY_LIST, VBO, TRIANGLE_LIST, STRIPS, STRIP_RESTART, BATCHED, LOD,
       ARRAY_ELEMENT, MULTI_DRAW, INSTANCED, INDIRECT };
enum { FLUSH_VERTICES = 24576 };

/* One mesh and its objects. */
typedef struct {
    const Vertex *vertices;
    const void *indices;
    const Draw *draws;
    const Object *objects;
    GLuint vertex_count, index_count, draw_count, object_count, index_bytes, mode;
    /* The rest is filled in here. */
    GLuint name; /* the VAO or the list */
    GLuint buffers[4];
    GLsizei *counts;
    const void **offsets;
} Job;

#define ENTRY_POINTS(X) \
    X(Begin, void (*)(GLenum)) X(End, void (*)(void)) X(ArrayElement, void (*)(GLint)) \
    X(Color4ubv, void (*)(const GLubyte *)) X(Vertex3fv, void (*)(const GLfloat *)) \
    X(Enable, void (*)(GLenum)) X(Disable, void (*)(GLenum)) X(GetIntegerv, void (*)(GLenum, GLint *)) \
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
    X(VertexAttribDivisor, PFNGLVERTEXATTRIBDIVISORPROC) \
    X(PrimitiveRestartIndex, PFNGLPRIMITIVERESTARTINDEXPROC) \
    X(MultiDrawElements, PFNGLMULTIDRAWELEMENTSPROC) \
    X(DrawElementsInstanced, PFNGLDRAWELEMENTSINSTANCEDPROC) \
    X(MultiDrawElementsIndirect, PFNGLMULTIDRAWELEMENTSINDIRECTPROC) \
    X(GetUniformLocation, PFNGLGETUNIFORMLOCATIONPROC) \
    X(UniformMatrix4fv, PFNGLUNIFORMMATRIX4FVPROC) X(Uniform3fv, PFNGLUNIFORM3FVPROC)

#define DECLARE(name, type) __typeof__(type) name;
static struct { ENTRY_POINTS(DECLARE) } gl;

void bare_load(void *(*address)(void *context, const char *name), void *context) {
#define LOAD(name, type) gl.name = (type)address(context, "gl" #name);
    ENTRY_POINTS(LOAD)
}

/* A scene of one object has neither uniform, and then no location. */
static GLint model_location, tint_location;
static GLfloat current_tint[3];

/* Called once, with the program that will draw bound. */
void bare_find_uniforms(void) {
    GLint program;
    gl.GetIntegerv(GL_CURRENT_PROGRAM, &program);
    model_location = gl.GetUniformLocation(program, "model");
    tint_location = gl.GetUniformLocation(program, "tint");
}

static int is_new_tint(const Object *object) {
    return memcmp(current_tint, object->tint, sizeof current_tint) != 0;
}

static void set_tint(const Object *object) {
    if (is_new_tint(object)) gl.Uniform3fv(tint_location, 1, memcpy(current_tint, object->tint, sizeof current_tint));
}

static void set_uniforms(const Object *object) {
    if (model_location < 0) return;
    gl.UniformMatrix4fv(model_location, 1, GL_FALSE, object->model);
    set_tint(object);
}

#define EACH_OBJECT(job) \
    for (const Object *object = job->objects; object < job->objects + job->object_count; object++)
#define EACH_DRAW(job) for (const Draw *draw = job->draws; draw < job->draws + job->draw_count; draw++)
#define EACH_INDEX(Index, job) \
    for (const Index *index = (const Index *)job->indices + draw->first, *end = index + draw->count; index < end; index++)

static GLenum index_type(const Job *job) {
    return job->index_bytes == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
}

static void draw_elements(const Job *job, GLenum primitive, const char *indices) {
    GLenum type = index_type(job);
    EACH_DRAW(job) gl.DrawElements(primitive, draw->count, type, indices + (size_t)draw->first * job->index_bytes);
}

static void enable_client_arrays(const Job *job) {
    gl.EnableClientState(GL_VERTEX_ARRAY);
    gl.VertexPointer(3, GL_FLOAT, sizeof(Vertex), job->vertices->position);
    gl.EnableClientState(GL_COLOR_ARRAY);
    gl.ColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), job->vertices->colour);
}

static void disable_client_arrays(void) {
    gl.DisableClientState(GL_VERTEX_ARRAY);
    gl.DisableClientState(GL_COLOR_ARRAY);
}

static Vertex staged[FLUSH_VERTICES];

static GLuint flush(GLuint count) {
    if (!count) return 0;
    GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT;
    memcpy(gl.MapBufferRange(GL_ARRAY_BUFFER, 0, count * sizeof(Vertex), access), staged, count * sizeof(Vertex));
    gl.UnmapBuffer(GL_ARRAY_BUFFER);
    gl.DrawArrays(GL_TRIANGLES, 0, count);
    return 0;
}

static Vertex transformed(Vertex vertex, const GLfloat *m) {
    GLfloat x = vertex.position[0], y = vertex.position[1], z = vertex.position[2];
    for (int row = 0; row < 3; row++) vertex.position[row] = m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row];
    return vertex;
}

#define PER_INDEX_LOOPS(Index) \
    static void immediate_##Index(const Job *job) { \
        const Vertex *vertices = job->vertices; \
        EACH_DRAW(job) { \
            gl.Begin(GL_TRIANGLES); \
            EACH_INDEX(Index, job) { \
                const Vertex *vertex = &vertices[*index]; \
                gl.Color4ubv(vertex->colour); \
                gl.Vertex3fv(vertex->position); \
            } \
            gl.End(); \
        } \
    } \
    static void array_element_##Index(const Job *job) { \
        EACH_DRAW(job) { \
            gl.Begin(GL_TRIANGLES); \
            EACH_INDEX(Index, job) gl.ArrayElement(*index); \
            gl.End(); \
        } \
    } \
    static void batched_##Index(const Job *job) { \
        const Vertex *vertices = job->vertices; \
        GLuint count = 0; \
        if (model_location < 0) EACH_DRAW(job) EACH_INDEX(Index, job) { \
            staged[count++] = vertices[*index]; \
            if (count == FLUSH_VERTICES) count = flush(count); \
        } \
        else EACH_OBJECT(job) { \
            if (is_new_tint(object)) count = flush(count), set_tint(object); \
            EACH_DRAW(job) EACH_INDEX(Index, job) { \
                staged[count++] = transformed(vertices[*index], object->model); \
                if (count == FLUSH_VERTICES) count = flush(count); \
            } \
        } \
        flush(count); \
    }
PER_INDEX_LOOPS(GLushort)
PER_INDEX_LOOPS(GLuint)
#define BY_WIDTH(loop, job) (job->index_bytes == 2 ? loop##_GLushort : loop##_GLuint)(job)

static int has_vao(const Job *job) {
    return job->mode >= VBO && job->mode != ARRAY_ELEMENT;
}

static void attribute(GLuint location, GLint size, GLenum type, GLsizei stride, size_t offset, GLuint divisor) {
    gl.EnableVertexAttribArray(location);
    gl.VertexAttribPointer(location, size, type, type != GL_FLOAT, stride, (void *)offset);
    gl.VertexAttribDivisor(location, divisor);
}

static void fill(GLenum target, GLuint buffer, size_t size, const void *data) {
    gl.BindBuffer(target, buffer);
    gl.BufferData(target, size, data, data ? GL_STATIC_DRAW : GL_STREAM_DRAW);
}

static void prepare_buffers(Job *job) {
    gl.GenVertexArrays(1, &job->name);
    gl.BindVertexArray(job->name);
    gl.GenBuffers(4, job->buffers);
    if (job->mode == BATCHED) fill(GL_ARRAY_BUFFER, job->buffers[0], sizeof staged, NULL);
    else fill(GL_ARRAY_BUFFER, job->buffers[0], job->vertex_count * sizeof(Vertex), job->vertices);
    attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position), 0);
    attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour), 0);
    if (job->index_count && job->mode != BATCHED)
        fill(GL_ELEMENT_ARRAY_BUFFER, job->buffers[1], (size_t)job->index_count * job->index_bytes, job->indices);
    if (job->mode == INSTANCED || job->mode == INDIRECT) {
        fill(GL_ARRAY_BUFFER, job->buffers[2], job->object_count * sizeof(Object), job->objects);
        for (GLuint column = 0; column < 4; column++) attribute(4 + column, 4, GL_FLOAT, sizeof(Object), 16 * column, 1);
        attribute(8, 3, GL_FLOAT, sizeof(Object), offsetof(Object, tint), 1);
    }
    gl.BindVertexArray(0);
    gl.BindBuffer(GL_ARRAY_BUFFER, 0);
}

void bare_prepare(Job *job) {
    if (has_vao(job)) prepare_buffers(job);
    if (job->mode == DISPLAY_LIST) {
        enable_client_arrays(job);
        gl.NewList(job->name = gl.GenLists(1), GL_COMPILE);
        draw_elements(job, GL_TRIANGLES, job->indices);
        gl.EndList();
        disable_client_arrays();
    } else if (job->mode == MULTI_DRAW) {
        job->counts = malloc(job->draw_count * sizeof *job->counts);
        job->offsets = malloc(job->draw_count * sizeof *job->offsets);
        EACH_DRAW(job) {
            job->counts[draw - job->draws] = draw->count;
            job->offsets[draw - job->draws] = (void *)((size_t)draw->first * job->index_bytes);
        }
    } else if (job->mode == INDIRECT) {
        GLuint (*commands)[5] = malloc(job->draw_count * sizeof *commands);
        EACH_DRAW(job) memcpy(commands[draw - job->draws], (GLuint[]){draw->count, 1, draw->first, 0, draw->object}, sizeof *commands);
        fill(GL_DRAW_INDIRECT_BUFFER, job->buffers[3], job->draw_count * sizeof *commands, commands);
        gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, 0);
        free(commands);
    }
}

/* For `multi-draw` an "object" is a run of one tint, and its first draw's `object` is the run's length. */
static void multi_draw(const Job *job) {
    GLuint first = 0;
    EACH_OBJECT(job) {
        GLuint draws = job->draws[first].object;
        set_tint(object);
        gl.MultiDrawElements(GL_TRIANGLES, job->counts + first, index_type(job), job->offsets + first, draws);
        first += draws;
    }
}

static void draw_job(const Job *job) {
    switch (job->mode) {
    case IMMEDIATE:
        EACH_OBJECT(job) set_uniforms(object), BY_WIDTH(immediate, job);
        break;
    case CLIENT_ARRAYS:
        enable_client_arrays(job);
        EACH_OBJECT(job) set_uniforms(object), draw_elements(job, GL_TRIANGLES, job->indices);
        disable_client_arrays();
        break;
    case ARRAY_ELEMENT:
        enable_client_arrays(job);
        EACH_OBJECT(job) set_uniforms(object), BY_WIDTH(array_element, job);
        disable_client_arrays();
        break;
    case DISPLAY_LIST:
        EACH_OBJECT(job) set_uniforms(object), gl.CallList(job->name);
        break;
    case VBO:
        EACH_OBJECT(job) set_uniforms(object), draw_elements(job, GL_TRIANGLES, NULL);
        break;
    case TRIANGLE_LIST:
    case STRIPS:
        EACH_OBJECT(job) {
            GLenum primitive = job->mode == STRIPS ? GL_TRIANGLE_STRIP : GL_TRIANGLES;
            set_uniforms(object);
            EACH_DRAW(job) gl.DrawArrays(primitive, draw->first, draw->count);
        }
        break;
    case STRIP_RESTART:
        gl.Enable(GL_PRIMITIVE_RESTART);
        gl.PrimitiveRestartIndex(job->index_bytes == 2 ? 0xFFFF : 0xFFFFFFFF);
        EACH_OBJECT(job) set_uniforms(object), draw_elements(job, GL_TRIANGLE_STRIP, NULL);
        gl.Disable(GL_PRIMITIVE_RESTART);
        break;
    case BATCHED:
        gl.BindBuffer(GL_ARRAY_BUFFER, job->buffers[0]);
        BY_WIDTH(batched, job);
        gl.BindBuffer(GL_ARRAY_BUFFER, 0);
        break;
    case MULTI_DRAW:
        multi_draw(job);
        break;
    case INSTANCED:
        EACH_DRAW(job) {
            const void *offset = (void *)((size_t)draw->first * job->index_bytes);
            gl.DrawElementsInstanced(GL_TRIANGLES, draw->count, index_type(job), offset, job->object_count);
        }
        break;
    case INDIRECT:
        gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, job->buffers[3]);
        gl.MultiDrawElementsIndirect(GL_TRIANGLES, index_type(job), NULL, job->draw_count, 0);
        gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, 0);
        break;
    }
}

void bare_draw(const Job *jobs, size_t count) {
    current_tint[0] = current_tint[1] = current_tint[2] = 1;
    for (const Job *job = jobs; job < jobs + count; job++) {
        if (has_vao(job)) gl.BindVertexArray(job->name);
        draw_job(job);
    }
    if (has_vao(jobs)) gl.BindVertexArray(0);
}

void bare_release(const Job *job) {
    if (job->mode == DISPLAY_LIST) gl.DeleteLists(job->name, 1);
    if (has_vao(job)) gl.DeleteVertexArrays(1, &job->name), gl.DeleteBuffers(4, job->buffers);
    free(job->counts), free(job->offsets);
}
