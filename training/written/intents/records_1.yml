stamp_album_keeper:
  album:
    aliases: "my stamps | view_collection"
    description: "show what the user has collected"
    messages: "what have I got from victorian canada | pull up my butterfly page | do I already own a penny red"
  add_stamp:
    aliases: "new item | acquired"
    description: "record a newly obtained stamp"
    messages: "picked up a twopenny blue at the fair | put this 1935 jubilee in with the rest | got three icelandic stamps today, enter them"
  condition:
    aliases: "grade | get_condition"
    description: "asking what state an item is recorded in"
    messages: "is my zeppelin mint or used | did I note any thins on the five shilling | what shape is the cape triangle in"
  regrade:
    aliases: "set condition | grade_edit"
    description: "change the recorded state of an item"
    messages: "the seahorse is actually hinged, fix that | knock the ceylon down to fair | found a tear in number 212 so mark it damaged"
  worth:
    aliases: "valuation | market price"
    description: "the user asks what something would sell for now"
    messages: "what would my falklands set fetch | how much could I get for the lot | has the black gone up since spring"
  paid:
    aliases: "purchase price | cost_lookup"
    description: "what an item cost when it was bought"
    messages: "how much did I give for the swiss pair | remind me what the dealer charged me | what did that cover set me back"
  gaps:
    aliases: "missing | still_needed"
    description: "list what is lacking from a set"
    messages: "which wildings don't I have | what would complete the 1948 olympics | show the empty spaces for malta"
  dupes:
    aliases: "spares | list_duplicates"
    description: "items held more than once"
    messages: "what have I got two of | any extras I could swap at the club | which machins are repeated"
  remove:
    aliases: "delete stamp | disposed"
    description: "take an item out of the collection"
    messages: "sold the bermuda keyplate | I gave the space set to my nephew | strike off number 88, it was a forgery and I binned it"
trading_card_binder:
  binder:
    aliases: "my cards | owned"
    description: "browse the cards the user holds"
    messages: "do I have a charizard | show all my holos | which rares are mine from base set"
  log_pull:
    aliases: "add card | new_pull"
    description: "enter cards just opened or bought"
    messages: "just cracked a pack and got a full art mew | enter two more lightning bolts | bought a foil island, put it in"
  wants:
    aliases: "wishlist | view_wanted"
    description: "see the cards being hunted for"
    messages: "what am I still chasing | read out the ones I said I'd look for | is lugia among my wants"
  add_want:
    aliases: "wish for | wishlist_add"
    description: "the user marks a card as one to get"
    messages: "I'd love a shiny umbreon, note that | put black lotus on the hunt list | need a third snapcaster some day so flag it"
  offer_trade:
    aliases: "swap | propose"
    description: "propose an exchange to another collector"
    messages: "ask milo if he'll take my gengar for his eevee | my two duals for her mox, send it | see whether jo would swap for this foil"
  trade_status:
    aliases: "any reply | swap_progress"
    description: "asking how a proposed exchange stands"
    messages: "has milo said yes | is the gengar deal still pending | did she see what I sent"
  cancel_trade:
    aliases: "withdraw | retract_offer"
    description: "back out of a proposed exchange"
    messages: "changed my mind, I'm keeping gengar | call off the deal with jo | pull that proposal before he accepts"
  their_binder:
    aliases: "friend collection | browse_user"
    description: "look at another collector's cards"
    messages: "what does milo own | has anyone in my group got a pikachu promo | let me see jo's rares"
  card_text:
    aliases: "what it does | oracle"
    description: "the printed abilities and stats of a card"
    messages: "how much hp has snorlax got | what does counterspell cost to cast | read me the ability on this dragon"
dream_notebook:
  new_dream:
    aliases: "write | record_entry"
    description: "take down a dream just had"
    messages: "I was flying over my old school last night | get this down before I forget, a whale in the kitchen | my teeth were falling out and nobody noticed"
  reread:
    aliases: "past entry | open_dream"
    description: "read back an earlier entry"
    messages: "what did I write on tuesday | bring up the lighthouse one | let me hear yesterday's again"
  amend:
    aliases: "edit entry | correct"
    description: "the user changes the text of an entry"
    messages: "it was my aunt not my mum, fix it | tack on that the door was green | reword the ending of monday's"
  erase:
    aliases: "delete | discard_entry"
    description: "get rid of an entry"
    messages: "bin the one about my ex | I don't want last night's kept | wipe that embarrassing one"
  meaning:
    aliases: "interpret | symbolism"
    description: "asking what an image in a dream signifies"
    messages: "what do snakes stand for | why would I be running late in my sleep | is drowning a bad sign"
  themes:
    aliases: "recurring | patterns"
    description: "things that keep appearing across entries"
    messages: "what crops up most in mine | who do I keep seeing | has water featured a lot this year"
  tags:
    aliases: "labels | list_tags"
    description: "see the labels on entries"
    messages: "what's the train one filed under | which categories do I use | did I class friday's as lucid"
  add_tag:
    aliases: "label it | categorise"
    description: "put a label on an entry"
    messages: "file that under nightmares | mark this morning's as lucid | stick family on the beach one"
  lock:
    aliases: "set passcode | protect"
    description: "keep the notebook behind a code"
    messages: "I don't want my sister getting in here | require my fingerprint to open | put a pin on this"
habit_streak_grid:
  habits:
    aliases: "what I track | list_habits"
    description: "the routines currently being followed"
    messages: "what am I working on these days | is flossing one of mine | show everything on my grid"
  new_habit:
    aliases: "start tracking | create"
    description: "begin following another routine"
    messages: "I want to begin stretching daily | make a row for cold showers | let's track piano too"
  check_in:
    aliases: "done | tick_today"
    description: "the user reports doing a routine today"
    messages: "meditated | just finished my twenty pushups | tick off journaling"
  untick:
    aliases: "undo checkin | clear_mark"
    description: "take back a completion marked in error"
    messages: "I didn't really floss, tapped by accident | remove sunday's checkmark | that was the wrong row, reverse it"
  streak:
    aliases: "current run | days_in_a_row"
    description: "how long the present unbroken run is"
    messages: "how many days straight have I walked | what's my chain at | how long since I last skipped"
  best_streak:
    aliases: "record | longest_run"
    description: "the longest run ever achieved"
    messages: "what's the most days I ever managed | all time high for yoga | how far did I get at my peak"
  goal:
    aliases: "target | view_goal"
    description: "asking what the target is set to"
    messages: "how many times a week am I meant to swim | what did I commit to for piano | was it ten pages or twenty I'm aiming for"
  set_goal:
    aliases: "change target | adjust_frequency"
    description: "alter how much or how often is aimed for"
    messages: "make swimming twice a week | bump pushups to thirty | daily is too much, weekdays only"
  freeze:
    aliases: "pause | take_break"
    description: "suspend tracking without losing progress"
    messages: "I've got flu, don't count this week | put running on hold until my ankle heals | give me three days off with no penalty"
  why_reset:
    aliases: "lost streak | streak_bug"
    description: "complaint that a run was wrongly zeroed"
    messages: "I was on 90 and now it says 0 | never missed a day so where did my chain go | the counter started over by itself"
junior_hockey_roster:
  squad:
    aliases: "roster | player_list"
    description: "who is on the team"
    messages: "name all my under twelves | how many kids have we got | is theo with us this season"
  add_player:
    aliases: "enrol | new_member"
    description: "put a child on the team"
    messages: "maya chen is joining us | we've a new goalie called sam, enter him | register the okafor twins"
  drop_player:
    aliases: "left team | remove_member"
    description: "take a child off the team"
    messages: "leo has quit | ava moved away so take her off | ben's gone to another club"
  jersey:
    aliases: "shirt number | who_wears"
    description: "look up shirt numbers"
    messages: "who wears 9 | what's on the back of maya's shirt | is 14 taken"
  assign_jersey:
    aliases: "set number | renumber"
    description: "give a player a shirt number"
    messages: "give sam 31 | theo wants to be 7 from now on | swap the twins' numbers"
  attendance:
    aliases: "turnout | who_came"
    description: "the coach asks who was at past sessions"
    messages: "who missed saturday | how many practices has theo made | was maya there last week"
  mark_absent:
    aliases: "no show | log_absence"
    description: "record that someone did not come"
    messages: "sam didn't turn up tonight | everyone's here except priya | put noah down as off sick"
  guardian:
    aliases: "parent details | emergency_contact"
    description: "see the adult on file for a child"
    messages: "who's noah's mum | what email do we hold for theo's dad | who is allowed to collect priya"
  edit_guardian:
    aliases: "update parent | change_contact"
    description: "change the adult's details"
    messages: "noah's mum has a new email | list grandma for priya instead | theo's dad moved to 4 elm road"
capsule_closet_log:
  closet:
    aliases: "my clothes | browse_wardrobe"
    description: "show garments the user owns"
    messages: "how many black tops have I got | let me see my jackets | do I own anything in linen"
  add_garment:
    aliases: "new piece | catalogue_item"
    description: "enter a new piece of clothing"
    messages: "bought a camel coat | put these loafers in | got a silk scarf for my birthday, save it"
  wore:
    aliases: "log wear | ootd"
    description: "record what was put on"
    messages: "jeans and the striped tee today | I had the green dress on yesterday | count another outing for the boots"
  last_worn:
    aliases: "wear history | when_used"
    description: "asking when a piece was last put on"
    messages: "when did I have the red skirt on | how long since the blazer had an outing | what was I in at kate's party"
  outfits:
    aliases: "saved looks | lookbook"
    description: "view stored combinations"
    messages: "show the combos I kept for work | what was in my interview look | open the ensembles I put together"
  save_outfit:
    aliases: "keep look | create_combo"
    description: "store a combination of pieces"
    messages: "remember this shirt with those chinos | keep these three together as date night | I like this pairing, store it"
  suggest:
    aliases: "what to wear | style_me"
    description: "the user wants clothes picked for them"
    messages: "dress me for a christening | what goes with mustard cords | pick something smart for tonight"
  sizes:
    aliases: "my measurements | view_fit"
    description: "read the stored body measurements"
    messages: "what's my inseam | what did I put for my waist | am I down as a medium or a large"
  update_sizes:
    aliases: "new measurements | edit_fit"
    description: "change the stored body measurements"
    messages: "I'm a 32 waist now | make my shoe a 7 | chest should say 40"
  donated:
    aliases: "gave away | retire_item"
    description: "remove a piece no longer owned"
    messages: "the grey hoodie went to oxfam | my sister has the heels for good now | dropped the old parka in the charity bin"
ancestor_tree_builder:
  tree:
    aliases: "pedigree | view_chart"
    description: "display the family chart"
    messages: "show four generations back | open dad's side | draw everyone descended from old josiah"
  add_relative:
    aliases: "new person | insert_kin"
    description: "put another person in the tree"
    messages: "gran had a brother called wilf | my cousin just had a baby girl, ada | enter mary as thomas's first wife"
  how_related:
    aliases: "kinship | relationship_calc"
    description: "work out the connection between two people"
    messages: "what is edith to me | are tom and rose second cousins | what do I call my grandad's niece"
  born:
    aliases: "birth details | dob"
    description: "asking when or where someone's life began"
    messages: "what year did wilf come into the world | which town was nana from originally | what's the birthday we have for josiah"
  fix_date:
    aliases: "correct year | edit_event"
    description: "change a wrong date on a person"
    messages: "edith died in 1921 not 1912 | their wedding should say june | make wilf's baptism a year earlier"
  merge:
    aliases: "same person | combine_duplicates"
    description: "join two entries for one individual"
    messages: "jack and john hale are the same man | mary's in there twice, make her one | fold these two williams together"
  unlink:
    aliases: "detach | wrong_parent"
    description: "break a mistaken family connection"
    messages: "albert wasn't her father after all | those two never married, separate them | rose doesn't belong under that couple"
  sources:
    aliases: "evidence | citations"
    description: "see the documents behind a fact"
    messages: "how do we know he was a miner | what proof is there for that marriage | which census did this come from"
  attach_source:
    aliases: "cite | upload_document"
    description: "add a document to a person"
    messages: "here's edith's death certificate | pin this 1881 census page to thomas | I scanned his army papers, put them with him"
anniversary_party_guestbook:
  guests:
    aliases: "invite list | who_is_invited"
    description: "see who has been asked"
    messages: "did we include the patels | read me everybody on mum's side | who have we asked so far"
  invite:
    aliases: "add guest | new_invitee"
    description: "ask another person to the party"
    messages: "we forgot uncle ray, put him on | let's have the neighbours too | send one to dad's old boss"
  uninvite:
    aliases: "cut guest | remove_invitee"
    description: "the host takes someone off the list"
    messages: "we don't want gary there | scratch the bridge club | cross off my cousin's ex"
  rsvps:
    aliases: "replies | response_status"
    description: "asking how people have answered"
    messages: "has aunt viv got back to us | who said no | which ones are still silent"
  set_rsvp:
    aliases: "record reply | mark_attending"
    description: "enter an answer on a guest's behalf"
    messages: "viv told me she's coming | put the patels down as a no | ray can make it after all"
  headcount:
    aliases: "how many | total_attending"
    description: "the number expected"
    messages: "are we over sixty yet | what figure do I give the hall | total adults and kids coming"
  seating:
    aliases: "table plan | where_sat"
    description: "look at who sits where"
    messages: "who's next to grandpa | which table is viv on | any empty chairs near the front"
  reseat:
    aliases: "move guest | change_table"
    description: "put someone in a different place"
    messages: "get ray away from the speakers | swap viv and doreen | shift the kids to table six"
  chase:
    aliases: "nudge | follow_up"
    description: "prod those who have not answered"
    messages: "give the stragglers a poke | ask doreen again whether she's coming | tell the quiet ones we need to know by friday"
household_contents_register:
  where_is:
    aliases: "locate | find_item"
    description: "asking where a belonging is kept"
    messages: "which box has the fairy lights | what did I do with the tent | is the drill in the loft or the shed"
  moved:
    aliases: "relocate | set_location"
    description: "record a new place for a belonging"
    messages: "the tent's in the shed now | I put the photo albums under the stairs | switch the heater to the spare room"
  contents:
    aliases: "whats inside | list_box"
    description: "what a given room or box holds"
    messages: "what's in crate 12 | list everything in the loft | tell me what the blue trunk holds"
  new_item:
    aliases: "register | add_belonging"
    description: "enter a possession"
    messages: "we bought a dehumidifier | put grandma's clock on the inventory | log a 55 inch telly"
  serial:
    aliases: "s/n | get_identifier"
    description: "read out a stored serial number"
    messages: "police want the frame number of my bike | what's the code off the back of the laptop | need the camera's id for a form"
  save_serial:
    aliases: "enter s/n | set_identifier"
    description: "store a serial number"
    messages: "the bike frame is stamped WT44821 | put XK9920 against the laptop | sticker on the telly reads 77A301, keep that"
  lend:
    aliases: "loan out | mark_borrowed"
    description: "note that someone has borrowed something"
    messages: "dave's taken the ladder | my sister has the cot until may | letting next door use the jet washer"
  on_loan:
    aliases: "who has it | borrowed_list"
    description: "see what is with other people"
    messages: "who's got my ladder | what hasn't come back yet | does dave still have anything of ours"
  returned:
    aliases: "got it back | close_loan"
    description: "a borrowed thing has come home"
    messages: "dave dropped the ladder round | the cot is with us again | next door gave the washer back"
spaced_flashcard_decks:
  decks:
    aliases: "my sets | list_decks"
    description: "see the existing study sets"
    messages: "what subjects have I got in here | is there one for anatomy already | show my piles"
  new_deck:
    aliases: "create set | start_topic"
    description: "make an empty study set"
    messages: "start one for organic chemistry | I need a separate pile for kanji | set up a fresh collection called torts"
  add_card:
    aliases: "new note | create_flashcard"
    description: "write a new question and answer"
    messages: "front femur, back thigh bone | I want to memorise that hastings was 1066 | put perro equals dog in spanish"
  edit_card:
    aliases: "fix note | amend_answer"
    description: "correct an existing card"
    messages: "there's a typo on the back of this | the answer should be ulna | reword that prompt, it gives it away"
  study:
    aliases: "quiz me | begin_review"
    description: "start going through cards"
    messages: "test me on bones | let's do ten minutes of kanji | drill me"
  due:
    aliases: "backlog | reviews_left"
    description: "how many cards are waiting"
    messages: "how many have I still got today | is there a big pile waiting | what's left in the queue"
  reviewed:
    aliases: "done so far | study_history"
    description: "how much has already been covered"
    messages: "how many did I get through yesterday | total minutes I put in this week | what have I covered this morning"
  daily_limit:
    aliases: "cap | view_quota"
    description: "asking the current ceiling on new cards"
    messages: "how many new ones am I allowed each morning | what's my cap at | am I on twenty or thirty a day"
  change_daily_limit:
    aliases: "set cap | edit_quota"
    description: "raise or lower the ceiling on new cards"
    messages: "only give me five new ones from now on | exam's close so double my intake | cap it at fifty"
  suspend:
    aliases: "bury | hide_card"
    description: "stop a card appearing for a while"
    messages: "quit showing me this one for now | park the irregular verbs | not on the syllabus this term so shelve it"
tv_episode_tracker:
  watchlist:
    aliases: "queue | saved_shows"
    description: "shows saved for later"
    messages: "what have I got lined up | which dramas did I bookmark | is the wire already in my queue"
  save_show:
    aliases: "queue it | watchlist_add"
    description: "keep a series for later"
    messages: "I must get round to severance, note it | bookmark that baking thing | stick fargo on the pile"
  unsave:
    aliases: "drop | watchlist_remove"
    description: "take a series off the saved list"
    messages: "lost interest in westworld | clear out the reality stuff | I'll never start lost, get rid of it"
  seen_it:
    aliases: "mark watched | log_episode"
    description: "the user reports finishing an episode"
    messages: "just finished the pilot | binged all of season two last night | tick off the finale"
  where_was_i:
    aliases: "progress | resume_point"
    description: "asking how far they have got in a series"
    messages: "which episode am I up to | did I finish season three | how far into dark did I get"
  next_airing:
    aliases: "release date | when_back"
    description: "when a new episode comes out"
    messages: "when does the bear return | is there a new one this week | what day does the finale drop"
  hours:
    aliases: "time spent | viewing_total"
    description: "total time spent watching"
    messages: "how much of my life has gone on sitcoms | add up my telly time for march | how long did I spend bingeing this year"
  friends_feed:
    aliases: "others watching | social"
    description: "what other people are following"
    messages: "what's nina into lately | has omar reached the twist yet | anyone I know watching shogun"
  hide_spoilers:
    aliases: "blur | spoiler_guard"
    description: "conceal details of unwatched episodes"
    messages: "don't let me see who dies | blur the thumbnails ahead of me | cover up summaries until I've caught up"
dividend_portfolio_notebook:
  holdings:
    aliases: "positions | my_portfolio"
    description: "what the user currently owns"
    messages: "how many unilever shares have I got | list everything I'm invested in | am I still in any miners"
  log_buy:
    aliases: "record purchase | add_lot"
    description: "enter shares that were bought"
    messages: "picked up 40 shell at 26 | I got ten more apple on monday | enter a new stake in nestle"
  log_sale:
    aliases: "record disposal | close_lot"
    description: "enter shares that were sold"
    messages: "dumped all my vodafone | I offloaded half the tesla at 240 | got out of bp this morning"
  pnl:
    aliases: "returns | gain_loss"
    description: "asking how much has been made or lost"
    messages: "am I up this year | how badly has intel done for me | what have I made overall"
  quote:
    aliases: "price | ticker_lookup"
    description: "the market price of a share"
    messages: "what's nvidia trading at | where did rio close | how much is one share of coke"
  allocation:
    aliases: "mix | breakdown"
    description: "see how the money is divided"
    messages: "what percent is in tech | how am I split between bonds and stocks | show the pie by region"
  set_allocation:
    aliases: "target mix | edit_weights"
    description: "change the intended division"
    messages: "aim for sixty forty from now on | lower my energy target to five percent | I want a quarter in asia as the plan"
  income:
    aliases: "dividends received | payouts"
    description: "distributions already received"
    messages: "what did my shares pay me last quarter | total dividends so far | how much has shell sent me over the years"
  next_payout:
    aliases: "upcoming dividend | pay_date"
    description: "when a distribution is expected"
    messages: "when does coke cough up again | any dividends landing in june | what date is unilever's due"
gridiron_fantasy_manager:
  lineup:
    aliases: "starters | view_team"
    description: "see who is set to play"
    messages: "who have I got at flex | show my side for sunday | am I starting kelce"
  bench:
    aliases: "sit player | demote"
    description: "move a player out of the starting side"
    messages: "sit henry this week | take my kicker out | I don't want adams playing sunday"
  who_to_start:
    aliases: "advice | start_sit_help"
    description: "the user wants help picking between players"
    messages: "allen or hurts this week | would you trust a rookie against that defence | which receiver is the safer bet"
  claim:
    aliases: "pick up | waiver_add"
    description: "request an unowned player"
    messages: "grab the bears backup | bid twelve on that rookie | put in for the denver defence"
  claim_status:
    aliases: "waiver result | did_i_get"
    description: "asking whether a request for a player succeeded"
    messages: "did I land the rookie | was I outbid | has my pickup gone through"
  free_agents:
    aliases: "available | player_pool"
    description: "players nobody owns"
    messages: "any tight ends unowned | who's left on the wire | best kickers nobody has taken"
  standings:
    aliases: "table | league_rank"
    description: "the order of teams in the league"
    messages: "who's top | am I in a playoff spot | how many wins behind dan am I"
  opponent:
    aliases: "rival team | their_lineup"
    description: "see the side the user faces"
    messages: "who am I up against | which quarterback is dan using on me | show the other guy's starters"
  rename:
    aliases: "team name change | set_name"
    description: "give the team a different name"
    messages: "call us the couch potatoes | we're blitz and pieces from now on | our title is lame, make it sack lunch"
  scoring_rules:
    aliases: "points system | how_scored"
    description: "how points are awarded"
    messages: "what's a reception worth here | do fumbles cost me | are passing touchdowns four or six"
alumni_directory_profile:
  profile:
    aliases: "my page | view_me"
    description: "show the user's own listing"
    messages: "what does my entry say | let me see how I appear | read back what you hold on me"
  lookup:
    aliases: "find classmate | other_profile"
    description: "see another graduate's listing"
    messages: "what became of helen wu | anyone from 2004 living in leeds | open raj mehta's page"
  new_job:
    aliases: "update employer | edit_career"
    description: "change the listed occupation"
    messages: "I'm at siemens now | got promoted to head of design | put retired instead of teacher"
  change_surname:
    aliases: "rename | edit_name"
    description: "the user goes by a different name"
    messages: "I married and I'm mrs okoro now | go back to my maiden one | it's spelt smyth, please correct"
  swap_photo:
    aliases: "new picture | set_avatar"
    description: "replace the portrait"
    messages: "use this headshot instead | that snap is twenty years old, here's another | put up the one with the beard"
  visibility:
    aliases: "who can see | privacy_status"
    description: "asking who can view their details"
    messages: "is my email public | can current students find me | who gets to read my address"
  go_private:
    aliases: "hide me | restrict_listing"
    description: "limit who can view their details"
    messages: "only my year should see me | keep my address hidden | stop strangers finding my page"
  visitors:
    aliases: "views | who_looked"
    description: "people who opened the user's page"
    messages: "has anyone checked me out lately | how many hits did I get | did helen look at mine"
  close_account:
    aliases: "delete me | leave_directory"
    description: "remove the listing for good"
    messages: "erase everything you have on me | I want out permanently | take me off altogether"
home_wine_cellar_book:
  cellar:
    aliases: "stock | bottles_left"
    description: "what is currently stored"
    messages: "any barolo left | how many whites have I got | list the magnums"
  lay_down:
    aliases: "add bottles | stock_in"
    description: "enter newly bought wine"
    messages: "a case of rioja just arrived | bought six chablis | enter two 2016 ports"
  uncorked:
    aliases: "drank one | consume"
    description: "record that a bottle was used"
    messages: "we had the margaux last night | knock one off the champagne | polished off two rieslings"
  drunk_history:
    aliases: "consumed | past_bottles"
    description: "see what has been used"
    messages: "what did we open at christmas | how many did we get through in may | when did the last chianti go"
  bin:
    aliases: "rack slot | where_stored"
    description: "asking where a bottle lies"
    messages: "which shelf is the sauternes on | where did I put the krug | point me to the 2010 claret"
  rerack:
    aliases: "move bottle | change_slot"
    description: "record a different position"
    messages: "the port's on row f now | shifted the burgundy to the bottom | put the fizz down as in the cooler"
  notes:
    aliases: "my impressions | read_tasting"
    description: "read earlier tasting comments"
    messages: "what did I think of the malbec | did I like the 2015 | remind me how I described that syrah"
  add_note:
    aliases: "write tasting | jot"
    description: "write a tasting comment"
    messages: "jot down cherry and leather, long finish | this one's thin and sour, record that | for the syrah put peppery"
  peak:
    aliases: "drinking window | when_ready"
    description: "when a wine will be at its best"
    messages: "is the brunello too young | how long will the port keep improving | anything about to go over the hill"
birder_life_list:
  life_list:
    aliases: "my species | all_ticks"
    description: "species the user has ever recorded"
    messages: "have I ever had a hoopoe | what's my total now | show all the warblers I've got"
  sighting_add:
    aliases: "just saw | log_bird"
    description: "report a bird observed"
    messages: "two bitterns at the reedbed just now | kingfisher under the bridge, 7am | put me down for a waxwing"
  reidentify:
    aliases: "wrong species | correct_id"
    description: "change the species on a record"
    messages: "that buzzard was really a kite | make sunday's gull a caspian | photos show marsh tit not willow so switch it"
  retract:
    aliases: "delete sighting | unlog"
    description: "withdraw a record altogether"
    messages: "scrub the owl, it was a plastic decoy | I entered the heron twice, lose one | not sure enough about that petrel, take it out"
  first_seen:
    aliases: "lifer date | earliest_record"
    description: "when a species was first recorded by the user"
    messages: "when did I originally get puffin | where was my earliest osprey | what year did I tick dipper"
  targets:
    aliases: "needs | not_yet_seen"
    description: "species still lacking"
    messages: "which ducks am I missing | what haven't I had in norfolk | any owls still to get"
  nearby:
    aliases: "local reports | others_sightings"
    description: "what other people have reported locally"
    messages: "anything good at the reservoir today | has anyone had the shrike this morning | what are folk finding round here"
  patch:
    aliases: "home site | view_patch"
    description: "asking which site is the default"
    messages: "where do my records go by default | which spot did I pick as my regular | show the boundary of my local area"
  set_patch:
    aliases: "change site | new_default_location"
    description: "choose a different default site"
    messages: "make the gravel pits my regular spot | I've moved so default to rye harbour | extend my area to the river"
reef_tank_logbook:
  livestock:
    aliases: "inhabitants | my_fish"
    description: "what lives in the aquarium"
    messages: "how many snails are in there | list my corals | which wrasse do I keep"
  new_arrival:
    aliases: "add fish | stock_animal"
    description: "record an animal put in"
    messages: "brought home a pair of clowns | a torch coral went in today | enter five hermit crabs"
  loss:
    aliases: "died | mark_dead"
    description: "record that an animal has died"
    messages: "found the goby on the carpet | the shrimp didn't make it | my tang was floating this morning"
  params:
    aliases: "readings | water_values"
    description: "see recorded test results"
    messages: "what was nitrate last time | graph my alkalinity | has salinity been steady"
  log_params:
    aliases: "enter test | new_reading"
    description: "enter fresh test results"
    messages: "ph 8.2 calcium 430 | phosphate came out at 0.05 | just tested, ammonia zero"
  ideal_range:
    aliases: "what should it be | recommended_levels"
    description: "asking what a value ought to be"
    messages: "where should magnesium sit | is 28 degrees too warm for corals | how much nitrate is safe"
  water_changed:
    aliases: "did wc | log_maintenance"
    description: "the user reports replacing water"
    messages: "swapped out forty litres | did the ten percent tonight | two buckets out and two fresh in"
  last_wc:
    aliases: "previous change | maintenance_history"
    description: "when water was last replaced"
    messages: "how long since I did the buckets | when did I siphon it | did I refresh any water in april"
  export:
    aliases: "download | csv"
    description: "get the log as a file"
    messages: "give me it all as a spreadsheet | I need a pdf for the fish shop | save a copy to my laptop"
choir_membership_roll:
  members:
    aliases: "roll | list_singers"
    description: "who belongs to the choir"
    messages: "how many of us are there | print everyone alphabetically | is gwen still on the books"
  enrol:
    aliases: "new singer | add_member"
    description: "put a newcomer on the roll"
    messages: "tariq passed his audition | we've gained a lady called bea | sign up the two students"
  voice_part:
    aliases: "section | which_part"
    description: "asking what part someone sings"
    messages: "is gwen alto or soprano | who are the basses | where does tariq sit"
  change_part:
    aliases: "move section | reassign_voice"
    description: "move a singer to another section"
    messages: "gwen's going down to alto | make tariq a baritone | shift bea to the seconds"
  arrears:
    aliases: "unpaid subs | who_owes"
    description: "members behind with their dues"
    messages: "who hasn't paid this term | does colin owe anything | how much are we still waiting on"
  mark_paid:
    aliases: "subs received | record_dues"
    description: "note that dues came in"
    messages: "colin handed me thirty quid | bea has settled up | got a cheque from gwen for the year"
  subs:
    aliases: "fee | dues_amount"
    description: "what membership costs"
    messages: "what do we charge a term | how much is it for students | what's the yearly rate"
  set_subs:
    aliases: "change fee | edit_rate"
    description: "alter what membership costs"
    messages: "committee voted for thirty five a term | make under 25s free | raise it by a fiver from january"
  resign:
    aliases: "leaver | remove_member"
    description: "record that a singer has left"
    messages: "harold's hanging up his folder | take june off, she's emigrated | pete won't be coming back"
sneaker_vault_shelf:
  vault:
    aliases: "my pairs | collection"
    description: "view the shoes owned"
    messages: "how many jordans do I have | show what's on my shelf | do I own any dunks in green"
  copped:
    aliases: "add pair | new_pickup"
    description: "record a pair just acquired"
    messages: "won the raffle for the breds | my sambas landed today | just bought 550s in a ten"
  grails:
    aliases: "wishlist | most_wanted"
    description: "see the pairs dreamed of"
    messages: "what am I hunting for | show my dream shoes | are the mags on my wishlist"
  add_grail:
    aliases: "want it | wishlist_add"
    description: "save a pair as wanted"
    messages: "need those chicagos one day, save them | put the travis lows on my wishlist | star these for when I'm rich"
  resale:
    aliases: "market value | going_rate"
    description: "what a pair sells for second hand"
    messages: "what are pandas going for | have my yeezys dropped | how much would the fours fetch"
  list_for_sale:
    aliases: "sell | post_listing"
    description: "offer a pair to buyers"
    messages: "put the breds up at 300 | I want to flip my dunks | advertise the white forces"
  listings:
    aliases: "on sale | my_adverts"
    description: "see pairs currently offered"
    messages: "what have I got up right now | what am I asking for the breds | which of mine can buyers see"
  reprice:
    aliases: "change ask | edit_price"
    description: "alter the asking amount"
    messages: "knock twenty off the dunks | make it 275 | bump my ask on the fours"
  delist:
    aliases: "take down | end_listing"
    description: "stop offering a pair"
    messages: "I'm keeping the breds after all | pull the advert | dunks aren't available any more"
tabletop_character_sheet:
  hp:
    aliases: "health | hit_points"
    description: "asking how much health remains"
    messages: "how hurt am I | am I close to going down | what's my life total"
  take_damage:
    aliases: "got hit | reduce_hp"
    description: "subtract health"
    messages: "the ogre clubbed me for twelve | minus six from the fall | fireball, I lose twenty"
  heal:
    aliases: "restore | increase_hp"
    description: "add health back"
    messages: "drank a potion, plus eight | the cleric patched me up for ten | put me back to full"
  bag:
    aliases: "inventory | gear"
    description: "what the character carries"
    messages: "have I got any rope | what am I lugging around | how many torches left"
  loot:
    aliases: "gain item | add_to_bag"
    description: "add something found to the sheet"
    messages: "I take the silver dagger | pocket the amulet | we found three scrolls, write them down"
  discard:
    aliases: "drop item | remove_from_bag"
    description: "remove something carried"
    messages: "I toss the broken shield | leave the ladder behind | cross off the lantern, it fell in the pit"
  slots:
    aliases: "spells left | magic_remaining"
    description: "how much casting is still available"
    messages: "can I still cast anything third level | how much magic have I got today | am I tapped out"
  use_slot:
    aliases: "cast | spend_spell"
    description: "mark a spell as spent"
    messages: "I cast shield | burn a second level one | misty step, tick it off"
  level_up:
    aliases: "advance | gain_level"
    description: "raise the character a level"
    messages: "dm says we're all fifth now | take me to rogue four | hit the milestone, advance me"
  xp_needed:
    aliases: "how far to next | level_progress"
    description: "experience still required to advance"
    messages: "how far off sixth am I | am I nearly there on experience | how many more points until I ding"
angler_catch_diary:
  catches:
    aliases: "history | view_log"
    description: "look through fish recorded"
    messages: "what did I land in august | show my last session | how many perch have I had"
  log_catch:
    aliases: "fish on | new_entry"
    description: "record a fish"
    messages: "six pound tench on corn | just netted a pike | three roach this morning, write them in"
  pb:
    aliases: "personal best | biggest"
    description: "the user's largest fish"
    messages: "what's my heaviest carp | have I ever beaten ten pounds | top barbel of mine"
  lake_record:
    aliases: "venue best | biggest_by_anyone"
    description: "the largest fish anyone has had from a water"
    messages: "what's the heaviest ever out of mill pond | who holds the title at this venue | has anybody had a forty from here"
  fix_weight:
    aliases: "edit size | correct_entry"
    description: "change the size entered for a fish"
    messages: "that tench was five not six | forgot to subtract the sling, take a pound off | make the pike 14lb 2"
  spots:
    aliases: "saved swims | my_marks"
    description: "see saved fishing places"
    messages: "where are my pins on the river | which swims did I bookmark | map of my usual places"
  save_spot:
    aliases: "drop pin | add_mark"
    description: "store a fishing place"
    messages: "remember this swim | pin the bit below the weir | bookmark where I'm standing"
  share:
    aliases: "post it | publish_catch"
    description: "show a fish to other people"
    messages: "let the club see this one | post the pike to my feed | send that photo to the lads"
  blanked:
    aliases: "no fish | empty_session"
    description: "record an outing with nothing caught"
    messages: "eight hours and not a nibble | nothing today, note it anyway | came home with a dry net"
painter_portfolio_archive:
  works:
    aliases: "portfolio | catalogue"
    description: "browse the artist's pieces"
    messages: "show my oils from last year | how many portraits have I done | open the harbour series"
  upload:
    aliases: "add piece | new_artwork"
    description: "put a finished piece in the archive"
    messages: "here's a new seascape, 40 by 60 | just finished a still life so enter it | add these three etchings"
  retitle:
    aliases: "rename piece | edit_title"
    description: "change what a piece is called"
    messages: "call it low tide instead | untitled 4 should be morning fog | the nude needs to be named anna seated"
  bio:
    aliases: "about me | view_statement"
    description: "read the artist's statement"
    messages: "what does my about page say | read me my statement | does my blurb mention glasgow"
  edit_bio:
    aliases: "rewrite about | update_statement"
    description: "change the artist's statement"
    messages: "mention that I won the drawing prize | cut the line about art school | say I'm based in cork now"
  mark_sold:
    aliases: "record sale | red_dot"
    description: "note that a piece has been bought"
    messages: "mrs lane took low tide for 900 | red dot on the big abstract | the lemons have found a buyer"
  owner:
    aliases: "who bought | provenance"
    description: "asking who has bought a piece"
    messages: "who ended up with morning fog | which collector has the triptych | name of the man who purchased the lemons"
  consign:
    aliases: "send to gallery | place_work"
    description: "record a piece going to a dealer"
    messages: "five canvases went to the quay gallery today | the dealer is taking the triptych for three months | leaving the prints with marta to sell"
  consignments:
    aliases: "at galleries | out_with_dealers"
    description: "see which pieces dealers hold"
    messages: "what's hanging at the quay | does marta still have my prints | which ones are out of the studio"
