static const Rule rules[] = { // @start
	{GREETING, "+ MNM", "VERSION", VERSION}, // @greeting
	{VERSION, "+ Client", "ID", GAME}, // @version
	{GAME, "+ PLAYING Dame", NULL, NAME}, // @game
	{NAME, "+ ", "PLAYER", PLAYERS}, // @name
	{PLAYERS, "+ ENDPLAYERS", NULL, IDLE}, // @ready
	{PLAYERS, "+ ", NULL, PLAYERS}, // @player
	{IDLE, "+ WAIT", "OKWAIT", IDLE}, // @wait
	{IDLE, "+ STATUS", NULL, IDLE}, // @status
	{IDLE, "+ MOVE ", NULL, BOARD}, // @move
	{BOARD, "+ ", "THINKING", THINKING}, // @board
	{THINKING, "+ OKTHINK", "PLAY", MOVED}, // @think
	{MOVED, "+ MOVEOK", NULL, IDLE}, // @moved
	{IDLE, "+ GAMEOVER", NULL, OVER}, // @over
	{OVER, "+ QUIT", NULL, DONE}, // @quit
};

State receive(State state, char *line) { // @receive
	for (int i = 0; i < RULE_COUNT; i++)
		if (fits(rules[i], state, line))
			return follow(rules[i]);
	return FAILED; // @fail
} // @done
