// The tree's reload in EnTT: names, links and one component an entity, with its two callbacks. It
// keeps no index of names.
#include "../timing.h"

#include <entt/entity/registry.hpp>
#include <string>
#include <vector>

namespace {

constexpr int objects = 100000;

struct Node {
    const char *name;
    entt::entity parent, first_child, next;
};

struct Mover {
    double x, y;
};

void count_call(long &calls) {
    calls++;
}

void load(entt::registry &registry, const std::vector<std::string> &names) {
    std::vector<entt::entity> entities(objects);
    registry.create(entities.begin(), entities.end());
    auto at = [&](int i) { return i >= 0 && i < objects ? entities[i] : entt::entity{entt::null}; };
    auto &nodes = registry.storage<Node>();
    auto &movers = registry.storage<Mover>();
    for (int i = 0; i < objects; i++) {
        nodes.emplace(at(i), names[i].c_str(), at(i / 10 - 1), at(i * 10 + 10),
                      at(i % 10 < 9 ? i + 1 : -1));
        movers.emplace(at(i), double(i), 0.5);
    }
}

} // namespace

int main() {
    std::vector<std::string> names;
    for (int i = 0; i < objects; i++) {
        names.push_back("Node" + std::to_string(i));
    }
    long calls = 0;
    entt::registry registry;
    registry.on_construct<Mover>().connect<&count_call>(calls);
    registry.on_destroy<Mover>().connect<&count_call>(calls);
    load(registry, names);
    for (int round = 0; round < 2 * ROUNDS; round++) {
        calls = 0;
        clock_t start = clock();
        registry.clear();
        load(registry, names);
        report("reload", start);
        require(calls == 2 * objects, "deliver both callbacks");
    }
}
