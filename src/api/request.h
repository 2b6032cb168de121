// The one way into a world. A function of the API describes its call as a Request; api_request
// checks that the call is allowed now, turns its arguments into values, runs its job, and turns
// whatever went wrong into a status.
#pragma once

#include "api/world.h"
#include "vm/operations.h"

// Each is allowed in fewer places than the one before.
typedef enum Access {
    ACCESS_READ,
    ACCESS_CHANGE,  // not from a listener
    ACCESS_ADVANCE, // likewise; but from outside a callback it is as ACCESS_DRIVE
    ACCESS_IDLE,    // nor from a callback
    ACCESS_DRIVE,   // likewise, and the strings that were given out end with it
} Access;

typedef enum ArgumentKind {
    ARGUMENT_READY,   // value
    ARGUMENT_VALUE,   // given: anything
    ARGUMENT_SUBJECT, // given: a handle that is not null; a callback's may be destroyed
    ARGUMENT_LIVE,    // given: a handle that is neither null nor destroyed
    ARGUMENT_TEXT,    // text, which stays where it is
    ARGUMENT_SYMBOL,  // text, as a string of the project
    ARGUMENT_TYPE,    // text; this and the rest are names, and become what operations.h asks for
    ARGUMENT_SINGLETON,
    ARGUMENT_PREFAB,
    ARGUMENT_EVENT,
    ARGUMENT_GLOBAL,
} ArgumentKind;

typedef struct Argument {
    ArgumentKind kind;
    union {
        Value value;
        const ow_value *given;
        const char *text;
    };
} Argument;

// These hold the address of a temporary, which lasts until the end of the enclosing block.
#define OBJECT_ARGUMENT(how, handle)                                                               \
    {                                                                                              \
        how, .given = &(ow_value) {                                                                \
            OW_OBJECT, .object = (handle)                                                          \
        }                                                                                          \
    }
#define INSTANCE_ARGUMENT(how, handle)                                                             \
    {                                                                                              \
        how, .given = &(ow_value) {                                                                \
            OW_INSTANCE, .instance = (handle)                                                      \
        }                                                                                          \
    }

enum {
    REQUEST_ARGUMENTS = 4
};

typedef struct Request {
    Call call; // first, so that a job can find the rest
    Access access;
    NativeFunction job;
    Argument arguments[REQUEST_ARGUMENTS]; // those left out are null
    const void *input;                     // whatever else the job needs
    void *output;
    size_t size;
    bool scripted; // its failure is shown with the script's line

    ow_world *api;
    ow_status status;
    ow_value result; // what the job left in `call.result`, unless it set this itself
} Request;

// Returns the request, with its status and its result, which is null after an error.
const Request *api_request(ow_world *api, Request *request);
// The result as a count; -1 after an error.
int64_t api_count(const Request *request);

static inline Request *request_of(Call *call) {
    return (Request *)call;
}

// Always false. In a callback, it throws.
bool api_fail(ow_world *api, ow_status status, const char *format, ...) PRINTF_LIKE(3, 4);

// arguments.c
bool api_read_argument(ow_world *api, const Argument *argument, Value *value);
