// Prefab instances: nesting, variants, overrides, additions, removals and placeholders.
#include "unity/fixture.h"

// Lamp<Wiring>(Shade(Cord) Bulb<Light>), whose script points at its bulb.
static Fixture *with_lamp(void) {
    Fixture *f = fixture_create();
    write_script(f, "Assets/Wiring.cs", GUID("c1"), "");
    object(f, 10, "Lamp", 0, "  m_RootOrder: 7\n");
    object(f, 20, "Shade", 11, "");
    object(f, 30, "Cord", 21, "");
    object(f, -40, "Bulb", 11, "");
    component(f, 50, -40, "Light", "");
    script(f, 60, 10, GUID("c1"), "  bulb: {fileID: 50}\n  watts: 40\n");
    save(f, "Assets/Lamp.prefab", GUID("a1"));
    return f;
}

TEST(each_instance_has_its_own_overrides_and_references) {
    Fixture *f = with_lamp();
    instance(f, 100, GUID("a1"), 0);
    set_value(f, IN("a1", 10), "m_Name", "Dim");
    set_value(f, IN("a1", 60), "watts", "5");
    set_value(f, IN("a1", 20), "m_IsActive", "0");
    set_value(f, IN("a1", 50), "m_Enabled", "0");
    set_value(f, IN("a1", 11), "m_LocalPosition.x", "3");
    set_value(f, IN("a1", 999), "m_Name", "Gone");
    set_value(f, IN("a9", 30), "m_Name", "Of another prefab");
    instance(f, 200, GUID("a1"), 0);
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Dim<Wiring>(-Shade(Cord) Bulb<-Light>) "
                                         "Lamp<Wiring>(Shade(Cord) Bulb<Light>)");
    ck_assert_str_eq(fields_of(f, "Hall", "Dim"), "bulb: @Dim/Bulb<Light>, watts: 5");
    ck_assert_str_eq(fields_of(f, "Hall", "Lamp"), "bulb: @Lamp/Bulb<Light>, watts: 40");
    ck_assert_str_eq(fields_of(f, "Lamp", "Lamp"), "bulb: prefab@Lamp/Bulb<Light>, watts: 40");
    fixture_destroy(f);
}

TEST(only_the_root_transforms_override_places_an_instance) {
    Fixture *f = with_lamp();
    object(f, 2, "Door", 0, "  m_RootOrder: 1\n");
    instance(f, 100, GUID("a1"), 0);
    set_value(f, IN("a1", 10), "m_Name", "Late");
    set_value(f, IN("a1", 11), "m_RootOrder", "2");
    yaml(f, "    m_RemovedGameObjects:\n    - " IN("a1", 20) "\n    - " IN("a1", -40) "\n");
    instance(f, 200, GUID("a1"), 0);
    set_value(f, IN("a1", 21), "m_RootOrder", "9");
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Lamp<Wiring>(Shade(Cord) Bulb<Light>) Door Late<Wiring>");
    fixture_destroy(f);
}

TEST(ids_pass_through_nesting_and_variants_by_xor) {
    Fixture *f = with_lamp();
    object(f, 2, "Room", 0, "");
    instance(f, 1024, GUID("a1"), 3);
    save(f, "Assets/Room.prefab", GUID("a2"));
    instance(f, 2048, GUID("a2"), 0);
    set_value(f, IN("a2", 2), "m_Name", "Study");
    set_value(f, IN("a2", 9223372036854774744), "m_Name", "Green"); // -40 ^ 1024
    set_reference(f, IN("a2", 1084), "owner", "{fileID: 2050}");
    save(f, "Assets/Study.prefab", GUID("a3"));
    object(f, 4, "Door", 0, "");
    instance(f, 100, GUID("a3"), 0);
    set_value(f, IN("a3", 3132), "watts", "60");
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Door Study(Lamp<Wiring>(Shade(Cord) Green<Light>))");
    ck_assert_str_eq(fields_of(f, "Hall", "Lamp"),
                     "bulb: @Study/Lamp/Green<Light>, watts: 60, owner: @Study");
    ck_assert_str_eq(outline(f, "Room"), "Room(Lamp<Wiring>(Shade(Cord) Bulb<Light>))");
    fixture_destroy(f);
}

TEST(a_stated_id_beats_one_made_by_xor) {
    Fixture *f = with_lamp();
    object(f, 74, "Door", 0, ""); // 64 ^ 10
    instance(f, 64, GUID("a1"), 0);
    object(f, 2, "Knob", 75, "");
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Door(Knob) Lamp<Wiring>(Shade(Cord) Bulb<Light>)");
    fixture_destroy(f);
}

TEST(a_reference_to_what_was_removed_is_null) {
    Fixture *f = with_lamp();
    instance(f, 100, GUID("a1"), 0);
    yaml(f, "    m_RemovedComponents:\n    - " IN("a1", 50) "\n");
    yaml(f, "    m_RemovedGameObjects:\n    - " IN("a1", 20) "\n");
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Lamp<Wiring>(Bulb)");
    ck_assert_str_eq(fields_of(f, "Hall", "Lamp"), "bulb: null, watts: 40");
    fixture_destroy(f);
}

TEST(additions_are_found_by_their_back_pointers_and_follow_the_prefabs_own) {
    Fixture *f = with_lamp();
    object(f, 2, "Fly", 7001, "  m_RootOrder: 3\n");
    object(f, 4, "Moth", 7001, "  m_RootOrder: 2\n");
    component(f, 6, 7000, "Animator", "");
    instance(f, 100, GUID("a1"), 0);
    stub(f, 1, 7000, IN("a1", 10), 100);
    stub(f, 4, 7001, IN("a1", 11), 100);
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Lamp<Wiring Animator>(Shade(Cord) Bulb<Light> Moth Fly)");
    fixture_destroy(f);
}

TEST(listed_additions_keep_their_order_and_their_insert_index) {
    Fixture *f = with_lamp();
    object(f, 2, "Fly", 7001, "");
    object(f, 4, "Moth", 7001, "");
    object(f, 6, "Dust", 7001, "");
    instance(f, 100, GUID("a1"), 0);
    yaml(f, "    m_AddedGameObjects:\n    - insertIndex: 1\n      addedObject: {fileID: 7}\n"
            "    - insertIndex: -1\n      addedObject: {fileID: 5}\n"
            "    - insertIndex: -1\n      addedObject: {fileID: 3}\n");
    stub(f, 4, 7001, IN("a1", 11), 100);
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Lamp<Wiring>(Shade(Cord) Dust Bulb<Light> Moth Fly)");
    fixture_destroy(f);
}

TEST(old_prefabs_have_a_header_and_instances_that_may_be_written_out) {
    Fixture *f = fixture_create();
    yaml(f, "--- !u!1001 &100100000\nPrefab:\n  m_ParentPrefab: {fileID: 0}\n");
    object(f, 10, "Cart", 0, "");
    save(f, "Assets/Cart.prefab", GUID("a1"));
    yaml(f, "--- !u!1001 &1\nPrefab:\n  m_ParentPrefab: " IN("a1", 100100000) "\n");
    yaml(f, "--- !u!4 &2 stripped\nTransform:\n  m_PrefabParentObject: " IN("a1", 11) "\n");
    yaml(f, "  m_PrefabInternal: {fileID: 1}\n");
    object(f, 4, "Hay", 2, "");
    yaml(f, "--- !u!1001 &6\nPrefab:\n  m_SourcePrefab: " IN("a1", 100100000) "\n");
    yaml(f, "--- !u!1 &7\nGameObject:\n  m_PrefabInternal: {fileID: 6}\n  m_Name: Written\n");
    save(f, "Assets/Farm.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Farm"), "Cart(Hay) Written");
    fixture_destroy(f);
}

TEST(a_stray_object_does_not_become_a_prefabs_root) {
    Fixture *f = fixture_create();
    object(f, 10, "Stray", 999, "");
    object(f, 20, "Cart", 0, "");
    save(f, "Assets/Cart.prefab", GUID("a1"));
    ck_assert_str_eq(outline(f, "Cart"), "Cart");
    ck_assert_uint_eq(gap_count(f, "object outside its prefab's root"), 1);
    fixture_destroy(f);
}

TEST(a_model_is_a_placeholder_built_from_its_stubs_and_overrides) {
    Fixture *f = fixture_create();
    save(f, "Assets/Knight.FBX", GUID("b1"));
    instance(f, 100, GUID("b1"), 0);
    stub(f, 4, 102, IN("b1", 5551234), 100);
    stub(f, 1, 103, IN("b1", 919132149155446097), 100);
    object(f, 2, "Sword", 102, "");
    component(f, 4, 103, "Rigidbody", "");
    instance(f, 200, GUID("b1"), 0);
    set_value(f, IN("b1", 100004), "m_Name", "Helmet");
    set_value(f, IN("b1", 100002), "m_Name", "Old");
    set_value(f, IN("b1", 100002), "m_IsActive", "0");
    set_value(f, IN("b1", 400002), "m_RootOrder", "-1");
    save(f, "Assets/Keep.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Keep"), "-Old?(Helmet?) Knight?<Rigidbody>((unknown)?(Sword))");
    ck_assert_uint_eq(gap_count(f, "model prefab"), 2);
    fixture_destroy(f);
}

TEST(a_missing_prefab_keeps_its_name_its_place_and_its_additions) {
    Fixture *f = fixture_create();
    object(f, 2, "Shelf", 0, "  m_Children:\n  - {fileID: 101}\n  - {fileID: 5}\n");
    object(f, 4, "Book", 3, "");
    instance(f, 100, GUID("ff"), 3);
    set_value(f, IN("ff", 77), "m_Name", "Vase");
    stub(f, 4, 101, IN("ff", 78), 100);
    object(f, 6, "Rose", 101, "");
    instance(f, 200, GUID("ff"), 0);
    save(f, "Assets/Hall.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Hall"), "Shelf(Vase?(Rose) Book) Missing Prefab?");
    ck_assert_uint_eq(gap_count(f, "missing prefab"), 2);
    fixture_destroy(f);
}

TEST(what_hangs_on_a_bone_of_a_nested_model_goes_to_that_model) {
    Fixture *f = fixture_create();
    save(f, "Assets/Knight.fbx", GUID("b1"));
    object(f, 2, "Player", 0, "");
    instance(f, 100, GUID("b1"), 3);
    save(f, "Assets/Player.prefab", GUID("a1"));
    instance(f, 100, GUID("a1"), 0);
    stub(f, 4, 101, IN("a1", 5551234), 100);
    object(f, 2, "Sword", 101, "");
    save(f, "Assets/Keep.unity", GUID("51"));
    ck_assert_str_eq(outline(f, "Keep"), "Player(Knight?(Sword))");
    fixture_destroy(f);
}
