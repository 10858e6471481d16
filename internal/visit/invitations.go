package visit

type invitations struct{}
