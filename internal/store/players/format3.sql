CREATE INDEX recent_games_by_accuracy ON recent_games (player_id) WHERE ranked AND accuracy > 0 AND day = '';
