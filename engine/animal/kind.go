package animal

import "sshgames/engine"

// Kind describes the game.
var Kind = &engine.Kind{
	Offer: engine.Offer{
		Key: "animal", Name: "Animal", About: "Think of an animal. I'll guess it.", Command: "animal",
		Rules: []string{
			"Think of an animal, and I ask questions until I can guess it. Answer yes, no, probably, probably not, or not sure.",
			"If I give up, you win. Tell me your animal, and a question that tells it from my guess. From then on I know it, for everybody.",
		},
	},
	Pastime: true,
}
