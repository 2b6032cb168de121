#include "rig.h"

#include "world/calls.h"

Rig rig_create(uint16_t parameter_count) {
    Rig rig = {.project = project_create()};
    vm_language(rig.project);
    rig.world = world_create(rig.project);
    rig_begin(&rig, parameter_count);
    return rig;
}

void rig_destroy(Rig *rig) {
    world_destroy(rig->world);
    project_destroy(rig->project);
}

void rig_begin(Rig *rig, uint16_t parameter_count) {
    Method method = {.flags = METHOD_STATIC, .parameter_count = parameter_count};
    rig->method = project_add_method(rig->project, method);
    rig->code = assembler_create(rig->project, rig->method);
}

MethodId rig_finish(Rig *rig) {
    assembler_finish(rig->code);
    return rig->method;
}

Value rig_call(Rig *rig, Value first, Value second) {
    Call call = {.arguments = (Value[]){first, second}, .argument_count = 2};
    world_call(rig->world, rig->method, &call);
    ck_assert_uint_eq(rig->world->frames.count, 0);
    ck_assert_uint_eq(rig->world->stack.count, 0);
    return call.result;
}

Label rig_here(Rig *rig) {
    Label label = assembler_label(rig->code);
    assembler_place(rig->code, label);
    return label;
}
