# The rows in Godot 3. JOB=cold only loads SCENE. Godot has no CPU clock, so the others are wall
# times, of one thread.
extends SceneTree

var start


func begin():
	start = OS.get_ticks_usec()


func report(name, done):
	if done:
		print(name, " ", (OS.get_ticks_usec() - start) / 1e6)


func read_paths(path):
	var file = File.new()
	file.open(path, File.READ)
	var paths = []
	for line in file.get_as_text().split("\n", false):
		paths.append(NodePath(line))
	return paths


func time_finds(tree, name, paths, stride):
	var found = 0
	begin()
	for i in paths.size():
		if tree.get_node(paths[i * stride]):
			found += 1
	report(name, found == paths.size())


func time_create(tree, paths):
	var parents = []
	for path in paths:
		parents.append(NodePath(str(path).get_base_dir()))
	begin()
	for i in paths.size():
		var node = Node.new()
		node.name = paths[i].get_name(4)
		tree.get_node(parents[i]).add_child(node)
	report("create_path", tree.has_node(paths[-1]))


func _initialize():
	var scene = load(OS.get_environment("SCENE"))
	var tree = scene.instance()
	root.add_child(tree)
	print("objects ", get_node_count() - 2)
	if OS.get_environment("JOB") != "cold":
		begin()
		tree.free()
		tree = scene.instance()
		root.add_child(tree)
		report("reload", get_node_count() == 100002)
		var paths = read_paths("res://paths.txt")
		time_finds(tree, "find_hot", paths, 0)
		time_finds(tree, "find_random", paths, 1)
		time_create(tree, read_paths("res://fresh.txt"))
	quit()
