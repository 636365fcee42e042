# Prints what Godot makes of dungeon.glb and plan.json, as one line of JSON.
extends SceneTree

var plan = preload("res://dungeon_plan.gd").new()
var model
var frames = 0


func _initialize():
	plan.load_file("res://plan.json")
	model = load("res://dungeon.glb").instance()
	root.add_child(model)


func _iteration(_delta):
	frames += 1
	if frames != 3:
		return
	var space = root.get_world().direct_space_state
	var seen = {"version": Engine.get_version_info().string, "floors": [], "things": {}, "doors": {}, "classes": {}}
	for level in plan.plan.floors:
		var entrance = plan.entrance_of(level.level) + Vector3(0.3, 0, 0.4)
		var hit = space.intersect_ray(entrance + Vector3.UP * 0.5, entrance + Vector3.DOWN)
		seen.floors.append(hit.position.y if hit else null)
	for id in plan.things:
		var node = model.find_node(id + "*")
		seen.things[id] = node.global_transform.origin.distance_to(plan.position_of(id)) if node else null
		if plan.things[id].kind == "door":
			var middle = plan.position_of(id) + Vector3.UP * 0.5
			var across = Vector3(0.9, 0, 1)
			var hit = space.intersect_ray(middle - across, middle + across)
			seen.doors[id] = {
				"solid": hit and hit.collider.get_parent() == model.find_node(id + "_leaf"),
				"site_key": plan.opens(id, [], true),
				"everything": plan.opens(id, plan.things.keys(), true),
			}
	count_classes(model, seen.classes)
	print("SEEN ", to_json(seen))
	quit()


func count_classes(node, counts):
	counts[node.get_class()] = counts.get(node.get_class(), 0) + 1
	for child in node.get_children():
		count_classes(child, counts)
