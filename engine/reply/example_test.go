package reply_test

import (
	"fmt"

	"sshgames/engine/reply"
)

func Example() {
	for _, typed := range []string{" YES ", "n", "not sure", "Back", "perhaps"} {
		switch yes, ok := reply.YesNo(typed); {
		case ok:
			fmt.Println("answered", yes)
		case reply.IsNotSure(typed):
			fmt.Println("cannot say")
		case reply.IsBack(typed):
			fmt.Println("goes back")
		default:
			fmt.Println(reply.Invalid)
		}
	}
	// Output:
	// answered true
	// answered false
	// cannot say
	// goes back
	// Invalid input - should be a 'Yes' or 'No'.
}
