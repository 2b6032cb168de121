script_player = files('play.c')
suites += {'script': script_player + files('errors.c', 'language.c')}
