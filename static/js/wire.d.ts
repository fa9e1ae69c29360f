// Generated from the server by `make types`.

export type Wire = Command | Message | Body;
export type Command =
  | Sit
  | SeatGuest
  | SwapSeats
  | Partner
  | DrawPartners
  | AddBot
  | FreeSeat
  | SetRules
  | SetOptions
  | Start
  | Play
  | Ready
  | Rematch
  | OpenLobby
  | Cut
  | Leave
  | Cover
  | Return
  | Ask
  | Answer
  | Say
  | React
  | DeleteLine
  | Watch
  | Queue
  | KeepOut
  | LetIn;
export type Message = State | Chat | Said | Events | Ack | Rejection | Pong | Hello;
export type Body =
  | Ack
  | AddBot
  | Admission
  | Advice
  | Answer
  | Ask
  | Attempt
  | BackupInfo
  | BackupList
  | Call
  | Chat
  | ChatLine
  | ClubChange
  | ClubLine
  | ClubPage
  | ClubResult
  | ClubStanding
  | ClubTable
  | Coming
  | Comparison
  | CorrectedResult
  | Cover
  | Cut
  | Daily
  | DailyClub
  | DailyFriend
  | DailyReplay
  | DailyReport
  | DailyRival
  | DailyRoom
  | DailyWish
  | DealReview
  | Decision
  | Declaration
  | DeleteLine
  | Details
  | DeviceInfo
  | Distance
  | DrawPartners
  | Entering
  | EntrantStanding
  | EntrantsPreview
  | EveningChange
  | EveningState
  | EveningWins
  | Evenings
  | EventLine
  | Events
  | Frame
  | FreeSeat
  | GameInfo
  | GameState
  | GuestInCare
  | Guests
  | Handover
  | Heartbeat
  | Hello
  | HomeNews
  | Identity
  | Invitation
  | Invite
  | Invitee
  | KeepOut
  | Keyring
  | Keys
  | Leave
  | Leftovers
  | LessonNote
  | LetIn
  | Link
  | ListPreview
  | ListedMember
  | ListedMembers
  | Listing
  | Lobby
  | MatchPage
  | MatchReport
  | MatchState
  | MatchSummary
  | Me
  | Member
  | Missed
  | MissedDeal
  | Moderation
  | Moment
  | MoveState
  | MyClub
  | MyClubs
  | MyRoom
  | MyRooms
  | Namesakes
  | Naming
  | NewClub
  | NewEvening
  | NewGuest
  | NewIdentity
  | NewOrganiser
  | NewPlayer
  | NewResult
  | NewRoom
  | NewStage
  | NewTournament
  | NextPuzzle
  | NextStep
  | Note
  | OpenLobby
  | OpenResults
  | Opening
  | OwnShape
  | OwnerAction
  | OwnerActions
  | OwnerAlert
  | OwnerClaim
  | OwnerClub
  | OwnerClubs
  | OwnerNews
  | OwnerRoom
  | OwnerRooms
  | Ownership
  | PadHand
  | Part
  | Parting
  | Partner
  | PasskeyAnswer
  | PasskeyInfo
  | PastSeason
  | PastSeat
  | PastedList
  | People
  | Person
  | PlannedEvening
  | Play
  | PlayState
  | PlayerChange
  | PointRate
  | Poll
  | Pong
  | Preferences
  | Present
  | Presets
  | Problem
  | Proposal
  | PublicTournament
  | PushKey
  | Puzzle
  | Queue
  | React
  | ReadEntrant
  | ReadName
  | Ready
  | RealResult
  | RealScore
  | ReasonState
  | Record
  | RecordDeal
  | RecordMove
  | RecordSeat
  | RedealInfo
  | Redemption
  | Rejection
  | Relinking
  | Rematch
  | Removed
  | Replay
  | RequestState
  | RescueCode
  | RescueGrant
  | RescueLink
  | RescueOptions
  | RescueStatus
  | Rescued
  | ResultChange
  | ResultClub
  | Return
  | Review
  | Rivals
  | Role
  | Roll
  | RoomHistory
  | RoomLink
  | RuleChoice
  | RulesState
  | Ruling
  | Said
  | SameTable
  | Say
  | Saying
  | Scorepad
  | ScorepadChange
  | ScorepadLink
  | SeasonEnd
  | SeatGuest
  | SeatState
  | SeatUs
  | Seated
  | Seating
  | SeenResult
  | SetOptions
  | SetRules
  | Shape
  | Shapes
  | SheetRow
  | ShuffleState
  | Sit
  | SiteChange
  | SiteMonth
  | SiteOverview
  | SitePlayer
  | SitePlayerDetail
  | SitePlayers
  | Sitter
  | Someone
  | StagePlan
  | StageState
  | Standing
  | Standings
  | Start
  | State
  | Statistics
  | Subscription
  | Substitution
  | SwapSeats
  | TableDeals
  | Tally
  | Tournament
  | TournamentChanges
  | TournamentLine
  | TournamentLink
  | Tournaments
  | Verdict
  | Watch
  | Watcher
  | Whose;
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z_]{1,32}$".
 */
export type JsonValue = unknown;

/**
 * Take a free seat between matches, or move to it. Without `seat`, the first free one.
 *
 * While nobody who is seated is there, any seat can be taken by naming it.
 */
export interface Sit {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "sit";
  seat?: number | null;
}
/**
 * Someone seated: play for a guest in my care on this device, in a free seat or in the one that they were given.
 *
 * My `play` is then for whichever of us is to play, and my `ready`, `rematch`, `ask` and `answer` are for us all.
 */
export interface SeatGuest {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "seat_guest";
  seat: number;
  guest: string;
}
/**
 * Exchange two seats between matches. One must be yours, unless you are the host.
 */
export interface SwapSeats {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "swap_seats";
  seat: number;
  other: number;
}
/**
 * Between matches: move me to the side of `who`, which is the `id` that the state shows in a seat.
 */
export interface Partner {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "partner";
  who: string;
}
/**
 * Host: seat everyone at random.
 */
export interface DrawPartners {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "draw_partners";
}
/**
 * Host: put a bot in a free seat, or change the level of the bot there.
 */
export interface AddBot {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "add_bot";
  seat: number;
  level?: "beginner" | "casual" | "strong" | "expert";
}
/**
 * Host: remove a bot or a person between matches.
 */
export interface FreeSeat {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "free_seat";
  seat: number;
  keep_out?: boolean;
}
/**
 * Host: replace the rules between matches.
 */
export interface SetRules {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "set_rules";
  rules: RuleChoice;
}
/**
 * A preset and its options. Whatever is left out takes the preset's default.
 */
export interface RuleChoice {
  preset?: string;
  players?: number | null;
  sides?: number | null;
  target?: number | null;
  fourth_point?: string | null;
  last_scopa?: boolean | null;
  redeal_kings?: boolean | null;
  fewest_cards?: boolean | null;
  napola?: boolean | null;
  re_bello?: boolean | null;
  free_capture?: boolean | null;
  ace_scopa?: boolean | null;
  redeal_low?: boolean | null;
  win_by?: number | null;
  deals?: number | null;
}
/**
 * Host: change the room's options. In a match, the pace is a favour to `ask`.
 */
export interface SetOptions {
  name?: string | null;
  /**
   * Seconds a turn; 0 is no clock. At most 600 in a live room
   */
  clock?: number | null;
  /**
   * `slow`: a card every few hours or days. A new pace starts with no clock
   */
  pace?: ("live" | "slow") | null;
  /**
   * `auto`: only when one person is seated
   */
  coach?: ("auto" | "on" | "off") | null;
  /**
   * Nobody new may sit, queue or chat
   */
  locked?: boolean | null;
  /**
   * The one in which the room's link unfurls
   */
  language?: ("en" | "it" | "es" | "fr") | null;
  /**
   * The cards that the host suggests; empty for none
   */
  deck?: ("" | "napoletane" | "piacentine" | "italian" | "french") | null;
  /**
   * A link to the group's call; empty for none
   */
  call?: string | null;
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "set_options";
}
/**
 * Anyone seated: start once every seat is filled.
 */
export interface Start {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "start";
}
/**
 * `ply` and `seq` are those of the state being answered. `seq` is needed only after a takeback.
 */
export interface Play {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "play";
  ply: number;
  card: string;
  /**
   * @maxItems 40
   */
  take?: string[];
  seq?: number | null;
}
/**
 * I have read this deal's score.
 */
export interface Ready {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "ready";
  deal: number;
}
/**
 * It lapses if I go, and `wanted: false` withdraws it.
 */
export interface Rematch {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "rematch";
  wanted?: boolean;
}
/**
 * After a match: go back to the lobby, to change seats or rules.
 */
export interface OpenLobby {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "open_lobby";
}
/**
 * My share of the shuffle whose commitment is `commit`. A player's first cut stands.
 */
export interface Cut {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "cut";
  commit: string;
  value: string;
}
/**
 * Give up my seat for good, with my guests'; or just that of one `guest`. In a match, a bot takes it.
 */
export interface Leave {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "leave";
  guest?: string | null;
}
/**
 * Let a bot play for a seat that is `gone`, until its owner returns.
 */
export interface Cover {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "cover";
  seat: number;
}
/**
 * I am here: end any cover of my seat, and show my current name. Opening a socket does the same.
 *
 * Like any command but `cut`, it also starts a slow match's `paused` clock again.
 */
export interface Return {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "return";
}
/**
 * Ask the table a favour. `seat` is the one to get back, and is for `what: "seat"` alone.
 *
 * A takeback may name the `ply` that the state showed, and is then refused if you have played since.
 */
export interface Ask {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  /**
   * The `id` that the state showed in the seat (`other`, in a swap), or empty if none
   */
  holder?: string | null;
  type: "ask";
  what: "takeback" | "abandon" | "swap" | "seat" | "partners" | "slow" | "live";
  ply?: number | null;
  seat?: number | null;
}
/**
 * Agree to a request, or turn it down. Whoever asked withdraws it by not agreeing.
 */
export interface Answer {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "answer";
  request: number;
  agree: boolean;
}
export interface Say {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "say";
  text: string;
}
export interface React {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "react";
  reaction: "brava" | "mannaggia" | "che_fortuna" | "grazie" | "dai" | "bella_partita";
}
/**
 * Take a line out of the chat: your own, or anyone's for a host or a moderator. `line` is its `id`.
 */
export interface DeleteLine {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "delete_line";
  line: number;
}
/**
 * Show my name among the watchers, while I am connected.
 */
export interface Watch {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "watch";
}
/**
 * Seat me for the next match, where a seat is free or a bot's.
 */
export interface Queue {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "queue";
  wanted?: boolean;
}
/**
 * Host: this watcher may not sit, ask, queue or chat.
 */
export interface KeepOut {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "keep_out";
  player: string;
}
/**
 * Host: undo `keep_out`.
 */
export interface LetIn {
  id: string;
  /**
   * The id of the match that the state showed, or empty for the lobby
   */
  match?: string | null;
  stamp?: string | null;
  type: "let_in";
  player: string;
}
/**
 * The whole room as one person may see it. `host` is a seat, and `cut` is your own cut for `next_commit`.
 *
 * `coach` is the host's setting and `coaching` says whether hints are on now. `clock` is the seconds allowed for a
 * turn, and `clock_ms` what is left of this one. A change of presence sends a new state with the same `seq`.
 * In a slow room with a clock, whoever is to play is warned once `clock_ms` is down to `warning_ms`.
 * `stamp` comes on a socket and in a poll: send it back, with a command or as `since`, to be safe from a restore.
 *
 * `may` has what you can do now as true, and what you cannot as the error that you would get. What belongs to another
 * phase, or needs a seat that you lack, is left out. `may_at` has the seats for those that name one. `player` is you.
 * With guests at your device, `you` and the hand are those of the next of you to play.
 * `deck` is the host's suggestion, and `call` a link that only the seated are shown.
 * Each of the room's labels is one more field, of text, such as the id of something that the room is part of.
 * `has_played`: a match has begun here before. `kept_seat` went to another without your word: `return` takes it back.
 */
export interface State {
  type: "state";
  seq: number;
  code: string;
  name: string;
  phase: "lobby" | "playing" | "scoring" | "finished";
  you: number | null;
  host: number | null;
  rules: RulesState;
  seats: (SeatState | null)[];
  next_commit: string;
  cut: string | null;
  terms: string;
  coach: "auto" | "on" | "off";
  coaching: boolean;
  pace: "live" | "slow";
  clock: number;
  clock_ms: number | null;
  warning_ms?: number;
  requests: RequestState[];
  player: string | null;
  may: {
    [k: string]:
      | true
      | "malformed_json"
      | "invalid_input"
      | "too_large"
      | "not_found"
      | "method_not_allowed"
      | "no_identity"
      | "banned"
      | "invited_only"
      | "wrong_origin"
      | "unknown_room"
      | "link_expired"
      | "tablemates"
      | "not_in_care"
      | "too_many_guests"
      | "bad_rules"
      | "not_host"
      | "not_seated"
      | "already_seated"
      | "no_such_seat"
      | "seat_taken"
      | "seat_empty"
      | "room_full"
      | "seats_free"
      | "too_many_seated"
      | "wrong_phase"
      | "not_your_turn"
      | "stale_ply"
      | "stale_deal"
      | "stale_commit"
      | "already_cut"
      | "card_not_held"
      | "illegal_capture"
      | "must_capture"
      | "follow_lesson"
      | "not_gone"
      | "nobody_to_ask"
      | "no_such_request"
      | "cannot_take_back"
      | "coach_off"
      | "not_here"
      | "stale_seat"
      | "kept_out"
      | "locked"
      | "opponent_away"
      | "not_connected"
      | "daily_limit"
      | "disk_full"
      | "rate_limited"
      | "busy"
      | "unavailable";
  };
  may_at: {
    [k: string]: number[];
  };
  locked: boolean;
  deck: string;
  call: string;
  watchers: Watcher[];
  kept_out: Someone[];
  match: MatchState | null;
  stamp?: string | null;
  has_played?: boolean;
  kept_seat?: number;
  tournament?: string;
  club?: string;
  daily?: string;
}
export interface RulesState {
  preset: string;
  players: number;
  sides: number;
  target: number;
  fourth_point: string;
  last_scopa: boolean;
  redeal_kings: boolean;
  fewest_cards: boolean;
  napola: boolean;
  re_bello: boolean;
  free_capture: boolean;
  ace_scopa: boolean;
  redeal_low: boolean;
  win_by: number;
  deals: number;
}
/**
 * `gone`: away or stalling for long enough that the others may send `cover`. `covered`: a bot plays for them.
 *
 * `ready`: has asked for the next deal or for a rematch. A bot is always `online` and `ready`. `left`: they played the
 * match that is over, and have given the seat up. `id` is the player's, or a bot's name. `owner`: the room's own
 * host, for whom another may be acting.
 *
 * In a slow room nobody is `gone`. `silent`: they have kept it waiting so long that it may go on without them.
 * `sealed`: the cards in hand were dealt to an earlier holder. A bot plays them, and this one is not shown them.
 * `device`: they are a guest, who plays on the device of the player with this id.
 */
export interface SeatState {
  id: string;
  player: string | null;
  left: boolean;
  owner: boolean;
  name: string;
  face: string;
  side: number;
  bot: ("beginner" | "casual" | "strong" | "expert") | null;
  online: boolean;
  gone: boolean;
  covered: boolean;
  ready: boolean;
  silent?: boolean;
  sealed?: boolean;
  device?: string;
}
/**
 * A favour that waits for an answer from the seats in `waiting`. For a `seat`, any one of them may give it.
 *
 * `seat` is the asker's own, or the one that they ask for. `mine` is true for whoever asked. `undoes` has the seats
 * whose cards a takeback would return.
 */
export interface RequestState {
  id: number;
  what: "takeback" | "abandon" | "swap" | "seat" | "partners" | "slow" | "live";
  name: string;
  seat: number;
  waiting: number[];
  mine: boolean;
  player: string;
  undoes: number[];
}
/**
 * `queued`: waits for a seat in the next match. Those who do are listed first, in their order.
 */
export interface Watcher {
  player: string;
  name: string;
  queued: boolean;
  owner: boolean;
}
/**
 * `player` is null for a bot, and `name` is empty for someone who has deleted their identity.
 */
export interface Someone {
  player: string | null;
  name: string;
}
/**
 * `hand_sizes` is by seat. `pile_sizes`, `scopas`, `scopa_cards`, `totals` and `winner` are by side.
 *
 * `totals` grows only when a deal ends. `table` is in the order that the cards arrived. The optional fields appear
 * only when they apply: `sheet`, `leftovers` and `shuffle` once the deal is over; `warnings` on your turn with the
 * coach on; `lesson` on your turn in the guided part of a practice hand, when `legal` holds just the move to make;
 * `lesson_note` beside some lessons; `practice`, the name of a practice hand, throughout it;
 * `paused` when everyone in a slow match has run out of time three times running, and the clock has stopped.
 */
export interface MatchState {
  id: string;
  deal: number;
  ply: number;
  dealer: number;
  turn: number | null;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  table: string[];
  legal: MoveState[];
  last: PlayState | null;
  last_capture: PlayState | null;
  pile_sizes: number[];
  scopas: number[];
  scopa_cards: string[][];
  totals: number[];
  points: {
    [k: string]: number[];
  } | null;
  winner: number | null;
  declarations?: Declaration[];
  opening?: Opening;
  sheet?: SheetRow[];
  leftovers?: Leftovers;
  shuffle?: ShuffleState;
  paused?: boolean;
  swap_of?: string;
  warnings?: Advice[];
  practice?: "first" | "primiera" | "counting" | "partner";
  lesson?:
    | "match"
    | "sum"
    | "lay_down"
    | "single_first"
    | "danger"
    | "settebello"
    | "king_sweep"
    | "scopa"
    | "prime_seven"
    | "prime_suits"
    | "prime_six"
    | "prime_ace"
    | "prime_rest"
    | "count_four"
    | "count_unseen"
    | "count_deny"
    | "count_last"
    | "pair_keep"
    | "pair_mend"
    | "pair_return"
    | "pair_last";
  lesson_note?: LessonNote;
}
export interface MoveState {
  card: string;
  take: string[];
}
/**
 * `by`: the clock or a covering bot played it for the seat's person.
 */
export interface PlayState {
  card: string;
  take: string[];
  seat: number;
  scopa: boolean;
  by?: "clock" | "bot";
}
/**
 * A declared hand. `cards` are those still held, and stay face up.
 */
export interface Declaration {
  seat: number;
  cards: string[];
  points: number;
}
/**
 * An opening table of 15 or 30, which has already gone to the dealer's pile.
 */
export interface Opening {
  cards: string[];
  scopas: number;
}
/**
 * Why a category's points went where they did. Every list is by side.
 *
 * A `contested` point goes to the side alone with the highest measure. The measure is a count of cards, except for
 * `primiera` (its sum; 0 if a suit is missing), `barmila` (ten for each 7, one for each 6) and rows that are not
 * contested (the points themselves).
 */
export interface SheetRow {
  category: string;
  contested: boolean;
  points: number[];
  measures: number[];
  cards: string[][];
}
export interface Leftovers {
  side: number;
  cards: string[];
}
export interface ShuffleState {
  seed: string;
  commit: string;
  cuts: string[];
  attempt: number;
}
/**
 * A hint admits the gravest `risk` of its move, if it has one.
 */
export interface Advice {
  card: string;
  take: string[];
  reason: ReasonState;
  risk?: ReasonState;
}
export interface ReasonState {
  kind:
    | "only_move"
    | "scopa"
    | "settebello"
    | "sevens"
    | "primiera"
    | "diamonds"
    | "most_cards"
    | "last_capture"
    | "safe_table"
    | "sweepers_gone"
    | "least_risk"
    | "keeps_settebello"
    | "cheap_card"
    | "takes_nothing"
    | "takes_little"
    | "primes"
    | "guards_seven"
    | "nothing_to_take"
    | "fewest_takers"
    | "keeps_seven"
    | "keeps_diamond"
    | "plans_sweep"
    | "plans_capture"
    | "holds_another"
    | "partners_rank"
    | "keeps_pairs"
    | "unpairs"
    | "leaves_points"
    | "only_suits"
    | "counted"
    | "best_on_average"
    | "leaves_sweep"
    | "exposes_settebello"
    | "misses_settebello"
    | "misses_seven"
    | "exposes_seven";
  cards: string[];
  number: number;
}
/**
 * What to keep in mind: your `primiera` cards, with what each counts in `numbers`; the cards of the lesson's value
 * that are already `taken`; those that are still `unseen`; or, in `numbers`, the values that are `unpaired`.
 */
export interface LessonNote {
  kind: "primiera" | "taken" | "unseen" | "unpaired";
  cards: string[];
  numbers: number[];
}
/**
 * The room's latest lines, whole. Sent on connecting, if there are any, and whenever they change.
 *
 * A socket with both `since` and `chat=new` gets one even if there are none, since they may all have been deleted.
 */
export interface Chat {
  type: "chat";
  lines: ChatLine[];
}
/**
 * Either a `text` or a `reaction`. `id` is the `seq` that stored it, and `seat` is null for a watcher.
 *
 * `at` is in seconds since 1970.
 */
export interface ChatLine {
  id: number;
  player: string;
  seat: number | null;
  name: string;
  text: string | null;
  reaction: ("brava" | "mannaggia" | "che_fortuna" | "grazie" | "dai" | "bella_partita") | null;
  at?: number;
}
/**
 * In place of a `chat`, on a socket opened with `?chat=new`: lines to add to the last. Keep the latest 20.
 */
export interface Said {
  type: "said";
  lines: ChatLine[];
}
/**
 * The room's latest events, whole. They follow the first state, and any that changes them.
 */
export interface Events {
  type: "events";
  events: EventLine[];
}
/**
 * `id` is the `seq` that stored it, which several may share, and `at` is in seconds since 1970.
 *
 * A seat's change has the `seat`, `who` it happened to, and perhaps who it was done `by`. A request's end has its
 * `favour`, `who` asked, and who it was refused `by` or, as `value`, whether anyone else agreed.
 * An option's change has `who` made it, and the new `value` or
 * `rules`; of a `call`, only whether there is one. `drawn` has `who` drew for partners.
 */
export interface EventLine {
  id: number;
  at: number;
  what:
    | (
        | "sat"
        | "moved"
        | "swapped"
        | "stood"
        | "removed"
        | "left"
        | "covered"
        | "returned"
        | "reclaimed"
        | "displaced"
        | "partnered"
      )
    | ("granted" | "refused" | "withdrawn" | "lapsed")
    | ("rules" | "name" | "clock" | "coach" | "locked" | "deck" | "call" | "pace")
    | ("queued" | "unqueued" | "kept_out" | "let_in")
    | "drawn";
  who: Someone;
  by?: Someone;
  seat?: number;
  favour?: ("takeback" | "abandon" | "swap" | "seat" | "partners" | "slow" | "live") | "rematch";
  value?: string | number | boolean;
  rules?: RulesState;
}
export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}
/**
 * `id` is null if the command had none, or if it is the socket itself that is refused; that one then closes.
 */
export interface Rejection {
  code:
    | "malformed_json"
    | "invalid_input"
    | "too_large"
    | "not_found"
    | "method_not_allowed"
    | "no_identity"
    | "banned"
    | "invited_only"
    | "wrong_origin"
    | "unknown_room"
    | "link_expired"
    | "tablemates"
    | "not_in_care"
    | "too_many_guests"
    | "bad_rules"
    | "not_host"
    | "not_seated"
    | "already_seated"
    | "no_such_seat"
    | "seat_taken"
    | "seat_empty"
    | "room_full"
    | "seats_free"
    | "too_many_seated"
    | "wrong_phase"
    | "not_your_turn"
    | "stale_ply"
    | "stale_deal"
    | "stale_commit"
    | "already_cut"
    | "card_not_held"
    | "illegal_capture"
    | "must_capture"
    | "follow_lesson"
    | "not_gone"
    | "nobody_to_ask"
    | "no_such_request"
    | "cannot_take_back"
    | "coach_off"
    | "not_here"
    | "stale_seat"
    | "kept_out"
    | "locked"
    | "opponent_away"
    | "not_connected"
    | "daily_limit"
    | "disk_full"
    | "rate_limited"
    | "busy"
    | "unavailable"
    | "unknown_match"
    | "unknown_deal"
    | "cards_withheld"
    | "bad_passkey"
    | "not_owner"
    | "no_such_player"
    | "no_such_backup"
    | "last_owner"
    | "is_banned"
    | "no_backups"
    | "backup_failed"
    | "unknown_rescue"
    | "owners_screen"
    | "stranger"
    | "blocked"
    | "no_device"
    | "too_many_invitations"
    | "unknown_tournament"
    | "bad_entry"
    | "entered_twice"
    | "too_few_entrants"
    | "tournament_full"
    | "too_many_tournaments"
    | "too_late"
    | "stale_result"
    | "would_undo"
    | "not_your_game"
    | "too_soon"
    | "not_away"
    | "unknown_evening"
    | "evening_changed"
    | "evening_in_the_past"
    | "too_many_evenings"
    | "unknown_club"
    | "not_member"
    | "not_organiser"
    | "removed"
    | "club_full"
    | "too_many_clubs"
    | "last_organiser"
    | "empty_season"
    | "unknown_result"
    | "not_your_result"
    | "result_changed"
    | "too_many_waiting"
    | "unknown_scorepad"
    | "not_your_scorepad"
    | "scorepad_changed";
  message: string;
  details?: Details;
  type: "error";
  id: string | null;
}
/**
 * What a client needs to say the error in its own language.
 */
export interface Details {
  card?: string;
  cards?: string[];
  games?: string[];
  field?: string;
  clash?: string;
  damaged?: boolean;
  closed?: boolean;
  reason?: string;
  numbers?: {
    [k: string]: number;
  };
  labels?: {
    [k: string]: string;
  };
}
export interface Pong {
  type: "pong";
  seq: number;
}
/**
 * First in a poll, and on a socket.
 *
 * `restored`: the room has lost a stamp that was given as `since`, so the next state counts whatever its `seq`.
 */
export interface Hello {
  type: "hello";
  release: string;
  restored: boolean;
}
/**
 * It works once, as that of a link to another device.
 */
export interface Admission {
  secret: string;
}
/**
 * With no `card`, it gives up.
 */
export interface Attempt {
  card?: string | null;
  /**
   * @maxItems 40
   */
  take?: string[];
}
export interface BackupInfo {
  name: string;
  made_at: number;
  bytes: number;
}
/**
 * The newest first.
 */
export interface BackupList {
  backups: BackupInfo[];
}
/**
 * A `side` has called the organiser. From `claim_at`, it can claim the game if the other side is still away.
 *
 * For such a call, `deal` and `ply` say where the match stood.
 */
export interface Call {
  side: number;
  at: number;
  claim_at: number | null;
  deal: number;
  ply: number;
}
/**
 * What is left out stays as it is.
 */
export interface ClubChange {
  name?: string | null;
  rules?: RuleChoice | null;
}
/**
 * `text` is what was said, or the club's new name. `about` is the member to whom something was done.
 */
export interface ClubLine {
  id: number;
  by: Identity;
  what: "said" | "promoted" | "inherited" | "demoted" | "removed" | "relinked" | "renamed" | "rules" | "season";
  text: string;
  about: Identity | null;
  at: number;
}
/**
 * `name` is empty for someone who has deleted their identity.
 */
export interface Identity {
  id: string;
  name: string;
  face: string;
}
/**
 * The fields of a `Roll` are left out for a caller who names the present `roll`.
 *
 * Only members get the `chat`, and a `moderator`, who may delete any line of it: an organiser, or the site's owner.
 * `called` is the room in which "Seat us" last put the caller.
 */
export interface ClubPage {
  id: string;
  code: string;
  name: string;
  rules: RulesState;
  season: number;
  version: number;
  roll: number;
  you: string | null;
  member: boolean;
  organiser: boolean;
  moderator: boolean;
  called: string | null;
  here: Present[];
  tables: ClubTable[];
  chat: ClubLine[];
  members?: Member[];
  standings?: ClubStanding[];
  pairs?: ClubStanding[];
  results?: ClubResult[];
  seasons?: PastSeason[];
}
export interface Present {
  id: string;
  name: string;
  face: string;
  willing: boolean;
}
/**
 * `free` counts the seats that anyone could take. `totals` is by side, and empty in a lobby.
 */
export interface ClubTable {
  code: string;
  name: string;
  phase: "lobby" | "playing" | "scoring" | "finished";
  pace: "live" | "slow";
  preset: string;
  tournament: string;
  sides: Sitter[][];
  free: number;
  totals: number[];
}
/**
 * A bot's `id` is empty.
 */
export interface Sitter {
  id: string;
  name: string;
  face: string;
  bot: boolean;
  online: boolean;
}
/**
 * A `guest` has no device. The club's organisers act for one who is `in_care`.
 */
export interface Member {
  id: string;
  name: string;
  face: string;
  organiser: boolean;
  guest: boolean;
  in_care: boolean;
}
/**
 * `partner` is a pair's other player. `rated` counts the matches that the `rating` comes from.
 *
 * Those who are level share a `place`.
 */
export interface ClubStanding {
  place: number;
  player: string;
  partner: string | null;
  matches: number;
  wins: number;
  scopas: number;
  rated: number;
  rating: number;
  unsure: boolean;
}
export interface ClubResult {
  match: string;
  at: number;
  preset: string;
  sides: Sitter[][];
  totals: number[];
  winner: number;
  swap: boolean;
  rated: boolean;
  real_cards: boolean;
}
/**
 * `champions` are level on rating and wins, as two who always play together are.
 *
 * `level_pairs` are any others that share the title of the best `pair`.
 */
export interface PastSeason {
  number: number;
  name: string;
  ended_at: number;
  champions: Identity[];
  pair: Identity[];
  level_pairs: Identity[][];
}
export interface Coming {
  /**
   * That of the evening as you saw it
   */
  version: number;
  coming?: boolean;
  /**
   * A guest in your care; if left out, yourself
   */
  player?: string | null;
}
/**
 * `tables` begin with the game that was asked for. `gains` are its first side's, and the other's are the opposite.
 *
 * Each is a deal's margin, less the mean margin of those who held the same cards.
 */
export interface Comparison {
  gains: number[];
  tables: TableDeals[];
}
/**
 * The points of each deal of a game, by side. The same side held the same cards at every table.
 */
export interface TableDeals {
  game: string;
  deals: number[][];
}
export interface CorrectedResult {
  /**
   * The one that you were shown
   */
  version: number;
  /**
   * @minItems 2
   * @maxItems 4
   */
  totals: [number, number] | [number, number, number] | [number, number, number, number];
  /**
   * Each hand's points, by category and side. They may be left out
   *
   * @maxItems 100
   */
  hands?: {
    /**
     * @minItems 2
     * @maxItems 4
     */
    [k: string]: [number, number] | [number, number, number] | [number, number, number, number];
  }[];
  /**
   * Needed only for a side that won by taking all ten diamonds
   */
  winner?: number | null;
}
/**
 * `code` is your room, once you have begun. `friends` are those who have finished, best first.
 *
 * `streak` counts the days in a row that you have played, up to `date` or, until you have played that, its eve.
 * You were `late` if you finished once the day was over everywhere: nobody else sees that margin.
 * `unfinished` is your room for the eve of `date`, if you left it half way and it would still count.
 * `sender` is the one whom the `shared` link would add to your `friends`, and you to theirs.
 */
export interface Daily {
  date: string;
  yours: number | null;
  friends: DailyFriend[];
  code: string | null;
  streak: number;
  late: boolean;
  unfinished: string | null;
  sender?: Someone;
}
export interface DailyFriend {
  margin: number;
  parted?: Parting | null;
  player: string;
  name: string;
  face: string;
}
/**
 * The first turn at which someone chose otherwise than you. Until then, you both had this `hand` and `table`.
 *
 * `turn` counts your own turns, from 1.
 */
export interface Parting {
  turn: number;
  hand: string[];
  table: string[];
  yours: MoveState;
  theirs: MoveState;
}
/**
 * How many members have `played`, you among them, and their `average` margin, if any have.
 */
export interface DailyClub {
  id: string;
  name: string;
  played: number;
  average: number | null;
}
/**
 * Your own finished try, as a match of one deal. No other route knows the `match` by its id.
 */
export interface DailyReplay {
  frames: Frame[];
  match: MatchSummary;
  sheets: SheetRow[][];
}
/**
 * `match` is what a spectator saw, and `hands` is by seat.
 */
export interface Frame {
  match: MatchState;
  hands: string[][];
}
/**
 * `deals` holds each finished deal's points by side. `you`, `result` and `room` are null unless you played.
 *
 * `room` is withheld from others because a room's code is all that it takes to join it. `counted` says that
 * the match is in statistics, under `scope`. `former_name` is your own name, if your seat went to someone else.
 * A match played with `real_cards` has no moves, and no `deals` if only its totals were entered.
 */
export interface MatchSummary {
  id: string;
  room: string | null;
  started_at: string;
  status: "playing" | "finished" | "abandoned";
  rules: RulesState;
  seats: PastSeat[];
  deals: number[][];
  totals: number[];
  winner: number | null;
  swap_of: string | null;
  you: number | null;
  result: ("won" | "lost" | "unfinished" | "abandoned" | "left" | "absent") | null;
  scope: "people" | "bots";
  counted: boolean;
  former_name: string | null;
  real_cards: boolean;
}
/**
 * `player` held it last. `left`: they quit in mid-match. `absent`: a bot has covered from the first card on.
 */
export interface PastSeat {
  name: string;
  bot: string | null;
  side: number;
  player: string | null;
  left: boolean;
  absent: boolean;
}
/**
 * It is `open` while it is that date somewhere. `expert` is null until the expert has played it.
 *
 * `url` is the link to share, which leads to the reader's own deal.
 */
export interface DailyReport {
  date: string;
  yours: number | null;
  friends: DailyFriend[];
  code: string | null;
  streak: number;
  late: boolean;
  unfinished: string | null;
  sender?: Someone;
  open: boolean;
  expert: DailyRival | null;
  clubs: DailyClub[];
  url: string;
}
/**
 * `parted` comes only in a report, and once you have finished. It is null if they played just as you did.
 */
export interface DailyRival {
  margin: number;
  parted?: Parting | null;
}
export interface DailyRoom {
  code: string;
  date: string;
}
/**
 * `date` is the player's own, and must be today somewhere on Earth. Without one, it is today at `utc_offset`.
 *
 * That is in minutes east of UTC, for a device that knows its zone better than the time.
 * `shared` comes from a shared link, and is the code of its sender's room.
 */
export interface DailyWish {
  date?: string | null;
  utc_offset?: number;
  shared?: string;
}
/**
 * `judged` counts the cards that the player chose, and that nobody played for them.
 */
export interface DealReview {
  moments: Moment[];
  margin: number;
  luck: number;
  luck_error: number;
  lesson: number | null;
  match: MatchSummary;
  judged: number;
}
/**
 * A move that mattered. `index` counts the deal's moves from 0, and `gain` is what `better` is worth in points.
 *
 * `reason` speaks for `better`, and `fault` against `played`. `position` is what the seat saw. A move that is too
 * close to call is left out.
 */
export interface Moment {
  index: number;
  hand: string[];
  table: string[];
  played: MoveState;
  better: MoveState;
  gain: number;
  reason: ReasonState;
  fault: ReasonState | null;
  position: MatchState;
}
/**
 * Something that was settled off the table, and `by` whom; by nobody if a player left the club.
 *
 * One about a game has its `round`, from 1, and its `entrants` are the winners, or else all who were in it.
 * A `substituted` one has `players`: who went, and who came. `corrected` replaced an earlier result.
 */
export interface Decision {
  what: "played" | "awarded" | "no_show" | "void" | "replay" | "withdrew" | "late" | "substituted" | "ended";
  by: string | null;
  at: number;
  round: number | null;
  entrants: number[];
  players: string[];
  corrected: boolean;
}
/**
 * `name` is empty if the device is no browser. `seen_at` may be an hour behind, or null if it is not known.
 */
export interface DeviceInfo {
  id: string;
  name: string;
  seen_at: number | null;
  current: boolean;
}
/**
 * What is left out stays as it is.
 */
export interface Distance {
  muted?: boolean | null;
  blocked?: boolean | null;
}
/**
 * Without `players`, the caller alone. A member may enter a pair that they are in; an organiser, anyone.
 */
export interface Entering {
  players?: [string] | [string, string] | null;
}
/**
 * `place` counts from 1, and can be shared. In a stage's standings it is the place in the `group`.
 *
 * `points` are those in matches. `margin` is the sum of a duplicate stage's margins, and otherwise 0.
 */
export interface EntrantStanding {
  entrant: number;
  group: number;
  place: number;
  played: number;
  wins: number;
  losses: number;
  byes: number;
  points_for: number;
  points_against: number;
  margin: number;
}
/**
 * `places` is how many players the list may have, and `club_places` how many of them may be new to the club.
 */
export interface EntrantsPreview {
  read: ReadEntrant[];
  places: number;
  club_places: number;
}
/**
 * With no `note`, they will be signed up, and the `new` names will be guests of the club.
 *
 * A `heading`, and those who are `entered` already, are passed over. Any other note refuses the list: `taken` is
 * someone with another partner, `namesakes` a name that several members have, and `unclear` not plainly one pair.
 */
export interface ReadEntrant {
  line: number;
  names: string[];
  new: string[];
  note:
    | ("repeat" | "too_long" | "columns" | "two_people" | "colon")
    | ("heading" | "entered" | "taken" | "namesakes" | "unclear")
    | null;
}
/**
 * What is left out stays as it is. A weekly evening that is `cancelled` is back the week after.
 */
export interface EveningChange {
  /**
   * The one that you saw
   */
  version: number;
  starts_at?: string | null;
  name?: string | null;
  place?: string | null;
  weekly?: boolean | null;
  cancelled?: boolean | null;
}
/**
 * Times are in ISO 8601. `coming` has ids of members. `version` grows with any other change.
 */
export interface EveningState {
  id: string;
  club: string;
  club_name: string;
  version: number;
  name: string;
  place: string;
  starts_at: string;
  zone: string;
  weekly: boolean;
  cancelled: boolean;
  moved_from: string | null;
  coming: string[];
}
export interface EveningWins {
  who: Someone[];
  wins: number;
}
/**
 * The soonest first.
 */
export interface Evenings {
  evenings: EveningState[];
}
/**
 * What a client needs to draw and explain a preset.
 *
 * `capture` names the capture rule, such as `match_or_sum`. If a card and its take always come to one total, `makes`
 * is that. `redeal` is the game's own cause for a redeal, and `kings_redeal` the one that `redeal_kings` adds.
 * `low_table` is the highest total that `redeal_low` deals again.
 * `clashes` maps each option that makes no sense here to the reason. Of each pair of `rivals`, only one may be on.
 */
export interface GameInfo {
  defaults: RulesState;
  seatings: Seating[];
  hand_size: number;
  table_size: number;
  capture: string;
  makes: number | null;
  sweeping_ace: ("scopa" | "no_scopa") | null;
  redeal: RedealInfo | null;
  kings_redeal: RedealInfo;
  low_table: number;
  opening_pays: boolean;
  declarations: boolean;
  extra_points: string[];
  all_diamonds_win: boolean;
  lowest_wins: boolean;
  clockwise: boolean;
  queen_is_eight: boolean;
  shout: string;
  clashes: {
    [k: string]: string;
  };
  rivals: Rivals[];
}
export interface Seating {
  players: number;
  sides: number[];
}
export interface RedealInfo {
  value: number;
  cards: number;
}
export interface Rivals {
  options: string[];
  clash: string;
}
/**
 * `sides` list entrants. `winner` is a side. `score` is by side: the final one, or the one so far if `dealt`.
 *
 * `stage` and `group` count from 0; `round`, through the whole tournament, and `table` from 1. `number` is the leg,
 * or the game of a knockout's series. `room` is null with real cards, and `match` is the id that the club counts it
 * under. A mixer of three has a side of one entrant, whose partner is a bot.
 */
export interface GameState {
  id: string;
  stage: number;
  group: number;
  round: number;
  table: number;
  number: number;
  third_place: boolean;
  rules: RulesState;
  sides: number[][];
  room: string | null;
  match: string | null;
  winner: number | null;
  how: ("played" | "awarded" | "no_show" | "withdrawn" | "void") | null;
  score: number[] | null;
  dealt: boolean;
  proposal: Proposal | null;
  call: Call | null;
}
/**
 * A score that the player `by` has entered for their `side`. It counts once the other side agrees.
 */
export interface Proposal {
  by: string;
  side: number;
  score: number[];
  winner: number;
}
/**
 * `group` is null for your own guest. Otherwise it names the group for which you act.
 */
export interface GuestInCare {
  id: string;
  name: string;
  face: string;
  group: string | null;
}
/**
 * `most` is how many of your own you may have.
 */
export interface Guests {
  guests: GuestInCare[];
  most: number;
}
/**
 * A link that carries this identity to another device, once. `qr` is the same link as a `data:` image.
 */
export interface Handover {
  url: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  local: boolean;
  qr: string;
  seconds: number;
}
export interface Heartbeat {
  here?: boolean;
  /**
   * To be seated. If left out, it stays as it is
   */
  willing?: boolean | null;
}
export interface HomeNews {
  version: string;
}
export interface Invitation {
  by: Someone;
  room: MyRoom;
}
/**
 * `your_turn`: the room waits for you, and `waits_for` says for what.
 *
 * `others` are in the other seats, and `here` are the people besides you who are connected, watchers too. `totals` is
 * empty in a lobby, and has your side first. `began` is the date of its match, and `due` the date at which a slow
 * room's clock will play for you.
 */
export interface MyRoom {
  code: string;
  name: string;
  phase: "lobby" | "playing" | "scoring" | "finished";
  your_turn: boolean;
  waits_for: ("card" | "ready" | "answer" | "rematch") | null;
  pace: "live" | "slow";
  preset: string;
  seated: boolean;
  others: Someone[];
  here: Someone[];
  totals: number[];
  began: number | null;
  due: number | null;
}
/**
 * `qr` is the same link as a `data:` image.
 */
export interface Invite {
  code: string;
  url: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  local: boolean;
  qr: string;
}
export interface Invitee {
  player: string;
}
/**
 * Every way in to this player.
 *
 * `at_risk` is true if they came over a day ago, and have something to lose but no key or passkey that works here.
 */
export interface Keyring {
  key_made_at: number | null;
  passkeys: PasskeyInfo[];
  devices: DeviceInfo[];
  at_risk: boolean;
}
/**
 * `name` is that of the device that made it, and `site` the host name at which it works.
 */
export interface PasskeyInfo {
  id: string;
  name: string;
  site: string;
  made_at: number;
}
/**
 * A point of P-256 and 16 bytes, in base64url.
 */
export interface Keys {
  p256dh: string;
  auth: string;
}
/**
 * `reach` says who can open it: anyone, the home network, or the server's computer alone.
 *
 * `lasting` is false if its address may change. `local` is true if the caller is at the server's computer.
 */
export interface Link {
  url: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  local: boolean;
}
/**
 * `places` is how many more members the club can take.
 */
export interface ListPreview {
  read: ReadName[];
  places: number;
}
/**
 * With no `note`, a new member. A `heading` and a `member` are passed over. Any other note refuses the list.
 */
export interface ReadName {
  line: number;
  text: string;
  note: ("repeat" | "too_long" | "columns" | "two_people" | "colon") | ("heading" | "member") | null;
}
export interface ListedMember {
  id: string;
  name: string;
}
export interface ListedMembers {
  guests: ListedMember[];
}
export interface Listing {
  listed: boolean;
}
export interface Lobby {
  code: string | null;
}
export interface MatchPage {
  matches: MatchSummary[];
  next: string | null;
}
/**
 * `sheets` is by deal. `twins` are the matches played with the same decks: the original, or its swaps.
 */
export interface MatchReport {
  match: MatchSummary;
  sheets: SheetRow[][];
  notes: Note[];
  twins: MatchSummary[];
}
/**
 * Something that happened to a seat, besides its moves, when `ply` cards had been played.
 */
export interface Note {
  what:
    | "takeback"
    | "covered"
    | "returned"
    | "reclaimed"
    | "taken"
    | "shared"
    | "left"
    | "timeout"
    | "abandoned"
    | "deserted"
    | "clock"
    | "hints";
  seat: number;
  ply: number;
}
/**
 * `device` is the id of the one that asks. It outlasts a merge, but not a signing in as another player.
 */
export interface Me {
  player: Identity | null;
  device?: string;
}
/**
 * Oldest first. `match` is the id of the one on the table, and `ply` how far it has got.
 */
export interface Missed {
  match: string;
  ply: number;
  deals: MissedDeal[];
}
/**
 * `moves` follow the match's first `ply` cards. `opening` is the table as dealt, if the deal began since.
 *
 * `end` is the deal as it ended, with its score sheet and shuffle.
 */
export interface MissedDeal {
  number: number;
  dealer: number;
  ply: number;
  moves: PlayState[];
  opening?: string[];
  end?: MatchState;
}
/**
 * A `moderator` may delete anyone's line of this room's chat, with no seat.
 */
export interface Moderation {
  moderator: boolean;
}
/**
 * `here` counts the other members who have its page open.
 */
export interface MyClub {
  id: string;
  code: string;
  name: string;
  members: number;
  here: number;
}
export interface MyClubs {
  clubs: MyClub[];
}
/**
 * Only the first page has `invitations`, as `people` the latest few who could be invited, and `again`.
 *
 * `again` is your latest finished match with two or more others who could all be called back to it. `listed` counts
 * your rooms, and `unlisted` those that you took off the list, each as far as 100.
 */
export interface MyRooms {
  rooms: MyRoom[];
  next: string | null;
  invitations: Invitation[];
  people: Person[];
  again: SameTable | null;
  listed: number;
  unlisted: number;
}
/**
 * Only someone whom you have `played_with` can be invited, and never a `guest`, who has no device.
 *
 * The other flags are your own choices about them.
 */
export interface Person {
  player: string;
  name: string;
  face: string;
  played_with: boolean;
  muted: boolean;
  blocked: boolean;
  guest?: true;
}
/**
 * A rematch calls the `people` who kept their seats. If any has `left`, they are all to be invited instead.
 */
export interface SameTable {
  code: string;
  people: Person[];
  left: boolean;
}
/**
 * For each name that several people in your clubs share, their ids. The second is shown as "Marco (2)".
 */
export interface Namesakes {
  namesakes: {
    [k: string]: string[];
  };
}
export interface Naming {
  name: string;
  face?:
    | ("" | "bun" | "cap" | "curls" | "beard" | "long" | "quiff" | "bob" | "bald" | "braids" | "scarf" | "cat" | "dog")
    | null;
}
export interface NewClub {
  name: string;
  /**
   * The usual ones; if left out, the room's, or Scopa
   */
  rules?: RuleChoice | null;
  /**
   * The one in which the club's link unfurls
   */
  language?: "en" | "it" | "es" | "fr";
  /**
   * The code of a room that you host: its matches and its players come along
   */
  room?: string | null;
}
export interface NewEvening {
  starts_at: string;
  /**
   * Such as Europe/Rome. A weekly evening keeps its hour on the clocks there
   */
  zone: string;
  name?: string;
  place?: string;
  weekly?: boolean;
}
export interface NewGuest {
  name: string;
  face?:
    | ("" | "bun" | "cap" | "curls" | "beard" | "long" | "quiff" | "bob" | "bald" | "braids" | "scarf" | "cat" | "dog")
    | null;
  /**
   * Their id, if you choose it: `p`, then the time in milliseconds as 11 hexadecimal digits, then 20 random ones. The same `id` gives the same guest
   */
  id?: string | null;
}
export interface NewIdentity {
  id: string;
  name: string;
  face: string;
  token: string;
}
/**
 * `POST /api/owner/clubs/{id}/organisers`. Someone who is not a member becomes one.
 */
export interface NewOrganiser {
  player: string;
}
export interface NewPlayer {
  name: string;
  face?:
    | ("" | "bun" | "cap" | "curls" | "beard" | "long" | "quiff" | "bob" | "bald" | "braids" | "scarf" | "cat" | "dog")
    | null;
  /**
   * Any code, such as a room's. Only a site that is invited only needs it
   */
  invitation?: string | null;
}
export interface NewResult {
  /**
   * @minItems 2
   * @maxItems 4
   */
  totals: [number, number] | [number, number, number] | [number, number, number, number];
  /**
   * Each hand's points, by category and side. They may be left out
   *
   * @maxItems 100
   */
  hands?: {
    /**
     * @minItems 2
     * @maxItems 4
     */
    [k: string]: [number, number] | [number, number, number] | [number, number, number, number];
  }[];
  /**
   * Needed only for a side that won by taking all ten diamonds
   */
  winner?: number | null;
  /**
   * Your own. Sent again, it gives the same match
   */
  id: string;
  rules: RuleChoice;
  /**
   * @minItems 2
   * @maxItems 4
   */
  sides:
    | [[string] | [string, string] | [string, string, string], [string] | [string, string] | [string, string, string]]
    | [
        [string] | [string, string] | [string, string, string],
        [string] | [string, string] | [string, string, string],
        [string] | [string, string] | [string, string, string]
      ]
    | [
        [string] | [string, string] | [string, string, string],
        [string] | [string, string] | [string, string, string],
        [string] | [string, string] | [string, string, string],
        [string] | [string, string] | [string, string, string]
      ];
  /**
   * The code or id of a club of yours, for which it counts
   */
  club?: string | null;
  /**
   * The code of a room of yours, for which it counts
   */
  room?: string | null;
}
export interface NewRoom {
  name?: string | null;
  /**
   * Seconds a turn; 0 is no clock. At most 600 in a live room
   */
  clock?: number | null;
  /**
   * `slow`: a card every few hours or days. A new pace starts with no clock
   */
  pace?: ("live" | "slow") | null;
  /**
   * `auto`: only when one person is seated
   */
  coach?: ("auto" | "on" | "off") | null;
  /**
   * Nobody new may sit, queue or chat
   */
  locked?: boolean | null;
  /**
   * The one in which the room's link unfurls
   */
  language?: ("en" | "it" | "es" | "fr") | null;
  /**
   * The cards that the host suggests; empty for none
   */
  deck?: ("" | "napoletane" | "piacentine" | "italian" | "french") | null;
  /**
   * A link to the group's call; empty for none
   */
  call?: string | null;
  preset?: string;
  players?: number | null;
  sides?: number | null;
  target?: number | null;
  fourth_point?: string | null;
  last_scopa?: boolean | null;
  redeal_kings?: boolean | null;
  fewest_cards?: boolean | null;
  napola?: boolean | null;
  re_bello?: boolean | null;
  free_capture?: boolean | null;
  ace_scopa?: boolean | null;
  redeal_low?: boolean | null;
  win_by?: number | null;
  deals?: number | null;
  /**
   * A guided hand against gentle bots, already dealt. `true` is the `first`
   */
  practice?: boolean | ("first" | "primiera" | "counting" | "partner");
}
export interface NewStage {
  format: "round_robin" | "knockout" | "swiss" | "mixer";
  /**
   * Of a round robin. Seeds are spread evenly over them
   */
  groups?: number;
  /**
   * How many go on from each group; without it, all. A knockout stops when that many are left
   */
  advance?: number | null;
  /**
   * 2 is home and away. A knockout adds the points of both, and a level tie plays once more
   */
  legs?: number;
  /**
   * 1, 3 or 5, in a knockout
   */
  best_of?: number;
  /**
   * Of a Swiss or a mixer
   */
  rounds?: number | null;
  /**
   * With `duplicate`, every table of a round has the same deals
   */
  rank_by?: "wins" | "points" | "duplicate";
  /**
   * Of a knockout
   */
  third_place?: boolean;
  /**
   * What differs from the tournament's
   */
  rules?: RuleChoice | null;
}
/**
 * It needs `stages` or a `format`.
 */
export interface NewTournament {
  stages?:
    | [NewStage]
    | [NewStage, NewStage]
    | [NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | null;
  /**
   * In place of `stages`, the short way to ask for one
   */
  format?: ("round_robin" | "knockout" | "swiss" | "mixer") | null;
  /**
   * With `format`: of a Swiss or a mixer
   */
  rounds?: number | null;
  name?: string;
  /**
   * A new tournament without them has the club's
   */
  rules?: RuleChoice | null;
  /**
   * With `real` cards no room opens, and results are typed in
   */
  cards?: "online" | "real";
  starts_at?: string | null;
  pace?: "live" | "slow";
  clock?: number;
  /**
   * Without it: as listed if it is made with entrants, or else by a draw
   */
  seeding?: ("draw" | "ratings" | "listed") | null;
  /**
   * Made up by the caller. Sent again, it gives the same tournament
   */
  id?: string | null;
  /**
   * @maxItems 128
   */
  entrants?: [string] | [string, string][];
  /**
   * A finished tournament of this club. Its standings give the entrants and their seeds
   */
  seeded_from?: string | null;
  /**
   * How many of those go through
   */
  top?: number | null;
}
/**
 * Without a `puzzle`, `more` says that there are deals still to go over: ask again.
 *
 * And `later` says that one which was missed will come back.
 */
export interface NextPuzzle {
  puzzle: Puzzle | null;
  more: boolean;
  later: boolean;
}
/**
 * `position` is what the caller saw then, with their hand and its legal moves.
 */
export interface Puzzle {
  match: MatchSummary;
  seat: number;
  position: MatchState;
}
/**
 * The one thing that the caller should know or do. `room`, `round`, `game` and `table` are set if it has them.
 *
 * `join`: not a member. `enter`: may sign up. `partner`: entered alone where pairs play. `entered`: waits for the
 * start. `play`: the table is ready. `agree`: the other side has entered a score. `wait`: for this round's other
 * games, or for the other side to agree. `bye`: sits this round out. `out`: was knocked out, did not go
 * through, or withdrew. `watch`: has no part in it. `over`: the podium.
 */
export interface NextStep {
  what: "join" | "enter" | "partner" | "entered" | "play" | "agree" | "wait" | "bye" | "out" | "watch" | "over";
  room: string | null;
  round: number | null;
  game: string | null;
  table: number | null;
}
export interface OpenResults {
  results: RealResult[];
}
/**
 * `id` is the match's. While a `change` waits, the score still counts as it is. `by` said the last thing of it.
 *
 * One of `waiting_for` from each side must agree. `you` is your side, or else that of someone in your care.
 */
export interface RealResult {
  totals: number[];
  hands: {
    [k: string]: number[];
  }[];
  winner: number;
  id: string;
  version: number;
  state: "waiting" | "counted" | "refused" | "struck";
  at: number;
  rules: RulesState;
  sides: Identity[][];
  club: ResultClub | null;
  change: ResultChange | null;
  by: Identity;
  waiting_for: Identity[];
  you: number | null;
  may: ("agree" | "refuse" | "correct" | "strike")[];
}
export interface ResultClub {
  id: string;
  name: string;
}
export interface ResultChange {
  totals: number[];
  hands: {
    [k: string]: number[];
  }[];
  winner: number;
  strike: boolean;
}
export interface OwnShape {
  /**
   * @minItems 1
   * @maxItems 8
   */
  stages:
    | [NewStage]
    | [NewStage, NewStage]
    | [NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage];
  entrants: number;
  rules?: RuleChoice1;
  cards?: "online" | "real";
}
/**
 * A preset and its options. Whatever is left out takes the preset's default.
 */
export interface RuleChoice1 {
  preset?: string;
  players?: number | null;
  sides?: number | null;
  target?: number | null;
  fourth_point?: string | null;
  last_scopa?: boolean | null;
  redeal_kings?: boolean | null;
  fewest_cards?: boolean | null;
  napola?: boolean | null;
  re_bello?: boolean | null;
  free_capture?: boolean | null;
  ace_scopa?: boolean | null;
  redeal_low?: boolean | null;
  win_by?: number | null;
  deals?: number | null;
}
/**
 * The name of someone who has been deleted is empty.
 *
 * `details` has `reason` for `banned`, `old` and `new` for `renamed`, `device` for `signed_out`, and `name` for
 * `downloaded_backup`. What is done to a room or a club, or in one, has its `name`, and `closed_room` its `code` too.
 */
export interface OwnerAction {
  id: string;
  at: number;
  kind:
    | "claimed"
    | "made_owner"
    | "unmade_owner"
    | "banned"
    | "unbanned"
    | "renamed"
    | "deleted"
    | "signed_out"
    | "rescued"
    | "made_link"
    | "deleted_line"
    | "closed_room"
    | "closed_club"
    | "made_organiser"
    | "closed_site"
    | "opened_site"
    | "backed_up"
    | "downloaded_backup";
  by: Identity;
  player: Identity | null;
  details: {
    [k: string]: string;
  };
}
/**
 * The newest first.
 */
export interface OwnerActions {
  actions: OwnerAction[];
  next: string | null;
}
export interface OwnerAlert {
  code: "disk_low" | "backup_overdue" | "moved" | "address_may_change";
  details: {
    [k: string]: string;
  };
}
export interface OwnerClaim {
  /**
   * What follows the `#` in the link, or the whole link
   */
  secret: string;
}
/**
 * `members` is how many there are, and `organisers` has names. At `/c/{code}` an owner can read its chat.
 */
export interface OwnerClub {
  id: string;
  code: string;
  name: string;
  members: number;
  organisers: string[];
}
/**
 * `GET /api/owner/clubs?query=`, newest first. `more`: there are others, which a longer query would find.
 */
export interface OwnerClubs {
  clubs: OwnerClub[];
  more: boolean;
}
/**
 * Whether you are an owner, whether the site is `open` to anyone, and what was done to you, oldest first.
 */
export interface OwnerNews {
  owner: boolean;
  open: boolean;
  notices: OwnerAction[];
}
/**
 * `name` is empty for most rooms. `people` are the names of those who sit there. `at` is when it was last used.
 */
export interface OwnerRoom {
  code: string;
  name: string;
  people: string[];
  phase: "lobby" | "playing" | "scoring" | "finished";
  preset: string;
  at: number;
}
/**
 * `GET /api/owner/rooms?query=`, latest first. `more`: there are others, which a longer query would find.
 */
export interface OwnerRooms {
  rooms: OwnerRoom[];
  more: boolean;
}
export interface Ownership {
  owner: boolean;
}
/**
 * `points` is by category, and then by side.
 */
export interface PadHand {
  points: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: number[];
  };
}
/**
 * The caller's part in a tournament. `club` is the club's code, for its members alone.
 */
export interface Part {
  player: string | null;
  entrant: number | null;
  organiser: boolean;
  club: string | null;
  next: NextStep;
}
export interface PasskeyAnswer {
  /**
   * From the options
   */
  challenge: string;
  /**
   * The browser's `PublicKeyCredential`, as JSON
   */
  credential: {
    [k: string]: unknown;
  };
}
export interface PastedList {
  /**
   * As it was pasted: a name on each line, or one line with commas
   */
  names: string;
}
export interface People {
  people: Person[];
}
export interface PlannedEvening {
  id: string;
}
/**
 * What is left out stays as it is.
 */
export interface PlayerChange {
  name?: string | null;
  owner?: boolean | null;
  banned?: boolean | null;
  /**
   * With `banned: true`. The player is shown it
   */
  reason?: string;
}
export interface PointRate {
  category: string;
  deals: number;
  won: number;
}
/**
 * `needs_return`: a new socket would have sent `return` for you, which a GET does not.
 */
export interface Poll {
  cursor: string;
  messages: (Hello | State | Chat | Events)[];
  needs_return: boolean;
}
export interface Preferences {
  preferences: {
    [k: string]: JsonValue;
  };
}
export interface Presets {
  presets: {
    [k: string]: GameInfo;
  };
}
/**
 * `message` is English. A command refused as `busy`, `unavailable` or `rate_limited` may be sent again.
 */
export interface Problem {
  code:
    | "malformed_json"
    | "invalid_input"
    | "too_large"
    | "not_found"
    | "method_not_allowed"
    | "no_identity"
    | "banned"
    | "invited_only"
    | "wrong_origin"
    | "unknown_room"
    | "link_expired"
    | "tablemates"
    | "not_in_care"
    | "too_many_guests"
    | "bad_rules"
    | "not_host"
    | "not_seated"
    | "already_seated"
    | "no_such_seat"
    | "seat_taken"
    | "seat_empty"
    | "room_full"
    | "seats_free"
    | "too_many_seated"
    | "wrong_phase"
    | "not_your_turn"
    | "stale_ply"
    | "stale_deal"
    | "stale_commit"
    | "already_cut"
    | "card_not_held"
    | "illegal_capture"
    | "must_capture"
    | "follow_lesson"
    | "not_gone"
    | "nobody_to_ask"
    | "no_such_request"
    | "cannot_take_back"
    | "coach_off"
    | "not_here"
    | "stale_seat"
    | "kept_out"
    | "locked"
    | "opponent_away"
    | "not_connected"
    | "daily_limit"
    | "disk_full"
    | "rate_limited"
    | "busy"
    | "unavailable"
    | "unknown_match"
    | "unknown_deal"
    | "cards_withheld"
    | "bad_passkey"
    | "not_owner"
    | "no_such_player"
    | "no_such_backup"
    | "last_owner"
    | "is_banned"
    | "no_backups"
    | "backup_failed"
    | "unknown_rescue"
    | "owners_screen"
    | "stranger"
    | "blocked"
    | "no_device"
    | "too_many_invitations"
    | "unknown_tournament"
    | "bad_entry"
    | "entered_twice"
    | "too_few_entrants"
    | "tournament_full"
    | "too_many_tournaments"
    | "too_late"
    | "stale_result"
    | "would_undo"
    | "not_your_game"
    | "too_soon"
    | "not_away"
    | "unknown_evening"
    | "evening_changed"
    | "evening_in_the_past"
    | "too_many_evenings"
    | "unknown_club"
    | "not_member"
    | "not_organiser"
    | "removed"
    | "club_full"
    | "too_many_clubs"
    | "last_organiser"
    | "empty_season"
    | "unknown_result"
    | "not_your_result"
    | "result_changed"
    | "too_many_waiting"
    | "unknown_scorepad"
    | "not_your_scorepad"
    | "scorepad_changed";
  message: string;
  details?: Details;
}
/**
 * The part of a `Tournament` that follows from its stored state alone.
 */
export interface PublicTournament {
  id: string;
  name: string;
  format: "round_robin" | "knockout" | "swiss" | "mixer";
  status: "open" | "playing" | "finished";
  stages: StagePlan[];
  progress: StageState[];
  cards: "online" | "real";
  starts_at: string | null;
  seeding: "draw" | "ratings" | "listed";
  ended: boolean;
  rules: RulesState;
  pace: "live" | "slow";
  clock: number;
  entry_size: number;
  entrants: string[][];
  seeds: number[];
  withdrawn: number[];
  rounds: GameState[][];
  byes: number[][];
  coming: GameState[][];
  coming_byes: number[][];
  length: number;
  bracket: (number | null)[][];
  standings: EntrantStanding[];
  champions: number[];
  decisions: Decision[];
  sequel: string | null;
}
/**
 * As it was asked for: `rules` has only what differs from the tournament's.
 */
export interface StagePlan {
  format: "round_robin" | "knockout" | "swiss" | "mixer";
  groups: number;
  advance: number | null;
  legs: number;
  best_of: number;
  rounds: number | null;
  rank_by: "wins" | "points" | "duplicate";
  third_place: boolean;
  rules: {
    [k: string]: string | number | boolean;
  };
}
/**
 * A stage that has begun. `groups` list its entrants, and `length` is its number of rounds.
 *
 * A knockout's `bracket` has every round's places, from the top, two to a tie: an entrant, or null for a bye or for
 * a winner who is not known yet. Once it is over, `through` are those who go on.
 */
export interface StageState {
  rules: RulesState;
  groups: number[][];
  length: number;
  standings: EntrantStanding[];
  bracket: (number | null)[][];
  through: number[];
}
/**
 * The VAPID public key, in base64url.
 */
export interface PushKey {
  key: string;
}
/**
 * Of a match played with real cards. `hands` has each one's points by category and side, if they were kept.
 */
export interface RealScore {
  totals: number[];
  hands: {
    [k: string]: number[];
  }[];
  winner: number;
}
/**
 * `dealer_drawn`: the first dealer follows from the first shuffle. `swap_of`: the match whose decks were reused.
 *
 * One played with `real_cards` has no `deals`. Its `hands` have the points of each, if they were kept.
 */
export interface Record {
  format: number;
  id: string;
  rules: {
    [k: string]: unknown;
  };
  seats: RecordSeat[];
  deals: RecordDeal[];
  totals: number[];
  winner: number | null;
  started_at?: string;
  dealer_drawn?: boolean;
  swap_of?: string | null;
  notes?: Note[];
  real_cards?: boolean;
  hands?: {
    [k: string]: number[];
  }[];
}
/**
 * `name` is empty if the player has deleted their identity.
 */
export interface RecordSeat {
  name: string;
  bot: string | null;
}
export interface RecordDeal {
  dealer: number;
  deck: string[];
  moves: RecordMove[];
  points: {
    [k: string]: number[];
  };
  shuffle: ShuffleState;
}
/**
 * `by`: the clock or a bot played it for the seat's person.
 */
export interface RecordMove {
  seat: number;
  card: string;
  take: string[];
  by?: "clock" | "bot";
}
export interface Redemption {
  /**
   * What follows the `#` in the link, or the whole link
   */
  secret: string;
  /**
   * The caller's matches and seats become the link's player's
   */
  merge?: boolean;
}
export interface Relinking {
  /**
   * The one to be rid of. If it has gone already, nothing changes
   */
  code?: string | null;
}
export interface Removed {
  removed: Identity[];
}
/**
 * A finished deal: as dealt, then after each move.
 */
export interface Replay {
  frames: Frame[];
}
/**
 * It works for `seconds` more. `token` is for a caller who had none, and is nobody's until the code is used.
 */
export interface RescueCode {
  code: string;
  seconds: number;
  has_owner: boolean;
  token?: string;
}
export interface RescueGrant {
  /**
   * End the player's other devices, keys and passkeys
   */
  sign_out?: boolean;
  code: string;
  player: string;
}
/**
 * It works once, for `seconds`, as a link to another device does.
 */
export interface RescueLink {
  url: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  local: boolean;
  seconds: number;
}
export interface RescueOptions {
  /**
   * End the player's other devices, keys and passkeys
   */
  sign_out?: boolean;
}
/**
 * `code` is this device's, while it works, and `granted` says that an owner has used it.
 *
 * `moved` is true for some months after the site's address has changed, unless the caller was a player before that.
 */
export interface RescueStatus {
  code: string | null;
  granted: boolean;
  has_owner: boolean;
  moved: boolean;
}
export interface Rescued {
  player: Identity;
}
/**
 * `margin` is how far ahead the seat's side came in this deal; `luck` ± `luck_error` of that was the cards.
 *
 * `lesson` is the `index` of the moment most worth learning.
 */
export interface Review {
  moments: Moment[];
  margin: number;
  luck: number;
  luck_error: number;
  lesson: number | null;
}
export interface Role {
  organiser: boolean;
}
/**
 * The large part of a club's page, which seldom changes. `members` has the longest-standing first.
 */
export interface Roll {
  members: Member[];
  standings: ClubStanding[];
  pairs: ClubStanding[];
  results: ClubResult[];
  seasons: PastSeason[];
}
/**
 * `tally` is of all its matches, and `evening` of the latest that followed one another.
 */
export interface RoomHistory {
  matches: MatchSummary[];
  next: string | null;
  tally: Standing[];
  evening: EveningWins[];
}
/**
 * In statistics, `wins` are yours, against or with this player. In a room's tally they are the player's own.
 */
export interface Standing {
  player: string;
  name: string;
  matches: number;
  wins: number;
}
export interface RoomLink {
  code: string;
  url: string;
}
/**
 * `played` needs a `score`. `awarded` and `no_show` need the side that is the `winner`. `replay` starts it again.
 *
 * `was` is the `how` that the organiser saw, or empty for none, so that a stale screen overrules nothing.
 * A correction that would undo later games is refused with `would_undo`, and their ids in `details.games`.
 * If `details.reason` is `same_entrants`, it can be sent with `keep_draw` instead, which undoes none.
 */
export interface Ruling {
  how: "played" | "awarded" | "no_show" | "void" | "replay";
  winner?: number | null;
  score?: [unknown, unknown] | null;
  was?: ("played" | "awarded" | "no_show" | "withdrawn" | "void") | "" | null;
  /**
   * Of a `played` game, from a scorepad: each hand's points, by category and side
   *
   * @maxItems 100
   */
  hands?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  }[];
  /**
   * Of a mixer's `no_show`: the entrants who did not come. Only they lose
   *
   * @maxItems 2
   */
  absent?: [] | [number] | [number, number];
  /**
   * The ids of the later games that may be undone
   *
   * @maxItems 16384
   */
  undo?: string[];
  /**
   * Later stages keep their draws and games, if the same entrants go through
   */
  keep_draw?: boolean;
}
export interface Saying {
  id: string;
  text: string;
}
/**
 * `club` and `room` are null unless it is `yours`, since a code is all that it takes to join either.
 *
 * `next` is the pad of the match that came after it. A seat has no `name` once its player is deleted.
 */
export interface Scorepad {
  id: string;
  version: number;
  rules: RulesState;
  seats: Identity[];
  dealer: number;
  hands: PadHand[];
  club: string | null;
  room: string | null;
  yours: boolean;
  next: string | null;
}
/**
 * The whole pad. `version` grows with each change on the `device`, and `base` is the last that it heard from here.
 *
 * `seats` are players' ids in playing order, and `dealer` is the seat that dealt first. `follows` is the
 * keeper's pad of the match before, whose followers move on to this one.
 */
export interface ScorepadChange {
  device: string;
  version: number;
  base?: number;
  rules: RuleChoice;
  seats: string[];
  dealer?: number;
  /**
   * @maxItems 100
   */
  hands?: PadHand[];
  club?: string | null;
  room?: string | null;
  follows?: string | null;
}
/**
 * For followers. `qr` is the same link as a `data:` image.
 */
export interface ScorepadLink {
  url: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  local: boolean;
  qr: string;
}
export interface SeasonEnd {
  /**
   * The number of the one to end. If it is over already, nothing changes
   */
  season: number;
  name?: string;
}
export interface SeatUs {
  /**
   * If left out, the club's usual ones
   */
  rules?: RuleChoice | null;
}
/**
 * The `rooms` that this request opened, and the one in which the caller was last seated.
 */
export interface Seated {
  rooms: string[];
  yours: string | null;
}
export interface SeenResult {
  /**
   * The one that you were shown
   */
  version: number;
}
/**
 * A plan, with its number of games and its likely length. A series counts as if it needed all its games.
 */
export interface Shape {
  name: string;
  stages: StagePlan[];
  games: number;
  rounds: number;
  minutes: number;
}
export interface Shapes {
  shapes: Shape[];
}
export interface SiteChange {
  open: boolean;
}
/**
 * `month` is as `2026-12`, in UTC. `matches` began in it, and `players` were new in it.
 */
export interface SiteMonth {
  month: string;
  matches: number;
  players: number;
}
/**
 * `open` is false on a site that is invited only. `lasting` is false if `address` may change.
 *
 * On Postgres the server makes no backups and cannot see the disk, so `backup_at` and the disk's sizes are null.
 * `playing` has the first few of the `playing_count` who have a room open.
 */
export interface SiteOverview {
  version: string;
  open: boolean;
  address: string;
  reach: "public" | "network" | "computer";
  lasting: boolean;
  database: "sqlite" | "postgresql";
  database_bytes: number;
  backup_at: number | null;
  disk_free_bytes: number | null;
  attention: OwnerAlert[];
  playing: Identity[];
  playing_count: number;
  months: SiteMonth[];
}
/**
 * `last_seen` may be an hour behind. It is null for someone who has no device.
 */
export interface SitePlayer {
  id: string;
  name: string;
  face: string;
  last_seen: number | null;
  created_at: number;
  banned: boolean;
  owner: boolean;
}
/**
 * `reason` is that of their ban.
 */
export interface SitePlayerDetail {
  id: string;
  name: string;
  face: string;
  last_seen: number | null;
  created_at: number;
  banned: boolean;
  owner: boolean;
  reason: string;
  devices: DeviceInfo[];
}
/**
 * By name; in a search, the names that start with it come first. A page may be short and still have a `next`.
 */
export interface SitePlayers {
  players: SitePlayer[];
  next: string | null;
}
/**
 * Best first. `people` names everyone in them.
 */
export interface Standings {
  standings: ClubStanding[];
  pairs: ClubStanding[];
  people: Identity[];
}
/**
 * Finished matches, without swaps. One that a bot began is under `bots`; the two lists beside them cover both.
 */
export interface Statistics {
  people: Tally;
  bots: Tally;
  opponents: Standing[];
  partners: Standing[];
}
export interface Tally {
  matches: number;
  wins: number;
  streak: number;
  best_streak: number;
  deals: number;
  scopas: number;
  king_sweeps: number;
  points: PointRate[];
  opponents: Standing[];
  partners: Standing[];
}
/**
 * A browser's `PushSubscription`.
 */
export interface Subscription {
  endpoint: string;
  keys: Keys;
}
/**
 * The member `by` takes the place of the player `out`, at the table too.
 */
export interface Substitution {
  out: string;
  by: string;
}
/**
 * `entrants` have players' ids, and `people` their names. Before the start, a pair may still have one player.
 *
 * `stages` are the plan, and `progress` has each that has begun. `rounds` are those that have opened, in all stages,
 * each with its `byes`. `coming` are the later ones that are known, and `length` is how many there will be, as things
 * stand. `standings` are of the whole tournament. `format` is the first stage's, and `bracket` the latest stage's.
 * `ended` is true if an organiser stopped it early, which may leave no `champions`. `sequel` is the id of a tournament
 * that was seeded from this one.
 */
export interface Tournament {
  id: string;
  name: string;
  format: "round_robin" | "knockout" | "swiss" | "mixer";
  status: "open" | "playing" | "finished";
  stages: StagePlan[];
  progress: StageState[];
  cards: "online" | "real";
  starts_at: string | null;
  seeding: "draw" | "ratings" | "listed";
  ended: boolean;
  rules: RulesState;
  pace: "live" | "slow";
  clock: number;
  entry_size: number;
  entrants: string[][];
  seeds: number[];
  withdrawn: number[];
  rounds: GameState[][];
  byes: number[][];
  coming: GameState[][];
  coming_byes: number[][];
  length: number;
  bracket: (number | null)[][];
  standings: EntrantStanding[];
  champions: number[];
  decisions: Decision[];
  sequel: string | null;
  version: number;
  club_name: string;
  people: {
    [k: string]: Identity;
  };
  you: Part;
}
/**
 * Whatever is left out stays as it is. A null `starts_at` takes the date away.
 */
export interface TournamentChanges {
  stages?:
    | [NewStage]
    | [NewStage, NewStage]
    | [NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | [NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage, NewStage]
    | null;
  /**
   * In place of `stages`, the short way to ask for one
   */
  format?: ("round_robin" | "knockout" | "swiss" | "mixer") | null;
  /**
   * With `format`: of a Swiss or a mixer
   */
  rounds?: number | null;
  name?: string;
  /**
   * A new tournament without them has the club's
   */
  rules?: RuleChoice | null;
  /**
   * With `real` cards no room opens, and results are typed in
   */
  cards?: "online" | "real";
  starts_at?: string | null;
  pace?: "live" | "slow";
  clock?: number;
  /**
   * Without it: as listed if it is made with entrants, or else by a draw
   */
  seeding?: ("draw" | "ratings" | "listed") | null;
}
/**
 * `round` is the latest to have opened, and `champions` are the names of the first in a finished one.
 *
 * For an organiser, `calls` counts the tables that are calling.
 */
export interface TournamentLine {
  id: string;
  name: string;
  club_name: string;
  format: "round_robin" | "knockout" | "swiss" | "mixer";
  status: "open" | "playing" | "finished";
  stages: ("round_robin" | "knockout" | "swiss" | "mixer")[];
  cards: "online" | "real";
  starts_at: string | null;
  pace: "live" | "slow";
  entrants: number;
  round: number;
  champions: string[];
  calls: number;
  next: NextStep;
}
export interface TournamentLink {
  id: string;
  url: string;
}
export interface Tournaments {
  tournaments: TournamentLine[];
}
/**
 * `answer` is the attempt if that was `right`, and `after` is where it leads. `played` was the move at the time.
 */
export interface Verdict {
  right: boolean;
  answer: Advice;
  after: MatchState;
  played: MoveState;
}
/**
 * If the caller is another player, `merge` says whether they can become this one, or have no room to bring.
 *
 * `guest` is there if the link is a guest's, and says whether they are in the caller's care.
 */
export interface Whose {
  player: Identity | null;
  device?: string;
  guest?: "yours" | "theirs";
  merge?: "possible" | "needless" | "tablemates";
}
