# Plays each scene that job.json names in a viewport of its own, and saves its picture at each of the frames.
extends SceneTree

var job
var views = {}
var frame = 0

func _initialize():
	var file = File.new()
	file.open("res://job.json", File.READ)
	job = parse_json(file.get_as_text())
	seed(1)
	VisualServer.set_default_clear_color(Color(0, 0, 0))

# The first frame lasts as long as the start did, so the scenes come after it.
func _idle(_delta):
	frame += 1
	if frame == 2:
		for name in job.scenes:
			views[name] = view_of(load("res://%s.tscn" % name).instance())
	var played = frame - 3
	if float(played) in job.frames:
		for name in views:
			var image = views[name].get_texture().get_data()
			image.convert(Image.FORMAT_RGB8)
			image.flip_y()
			image.save_png("res://%s-%d.png" % [name, played])
	if played >= job.frames.back():
		quit()

func view_of(scene):
	var view = Viewport.new()
	view.size = Vector2(job.side, job.side)
	view.own_world = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	view.usage = Viewport.USAGE_3D_NO_EFFECTS if scene is Spatial else Viewport.USAGE_2D
	root.add_child(view)
	if scene is Spatial:
		var camera = Camera.new()
		camera.set_orthogonal(job.metres, 0.1, 100)
		camera.translation = Vector3(0, 0, 50)
		view.add_child(camera)
	else:
		view.canvas_transform = Transform2D(0, view.size / 2)
	view.add_child(scene)
	return view
