# Plays job.json with AnimatedSprites. Each update is one millisecond.
extends SceneTree

var viewport := Viewport.new()
var sprites := []
var job: Dictionary
var now := 0


func _initialize() -> void:
	var file := File.new()
	if file.open("res://job.json", File.READ) != OK:
		quit()
	job = parse_json(file.get_as_text())
	viewport.size = Vector2(job.width, job.height)
	viewport.usage = Viewport.USAGE_2D
	viewport.transparent_bg = true
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(viewport)
	for shot in job.shots:
		var sprite := AnimatedSprite.new()
		sprite.frames = load("res://" + job.data)
		sprite.centered = false
		sprite.position = Vector2(shot.x, shot.y)
		viewport.add_child(sprite)
		sprite.play(shot.clip)
		sprites.append(sprite)


func _idle(_delta: float) -> bool:
	now += 1
	var waiting := false
	for i in sprites.size():
		if now >= job.shots[i].time:
			sprites[i].stop()
		# One more update lets the last change be drawn.
		waiting = waiting or now <= job.shots[i].time
	if waiting:
		return false
	VisualServer.force_draw()
	if viewport.get_texture().get_data().save_png("res://shots.png") != OK:
		printerr("Cannot save shots.png.")
	quit()
	return true
