code_hosting:
  intents:
    merge_pr:
      aliases: "merge | land"
      description: "merge a pull request"
      messages: "ship 412 | squash it into main | checks are green, land my branch"
      with_negation: "no objections from reviewers so merge away"
      negated: "DO NOT MERGE 412 | hold the merge until QA has looked"
    close_pr:
      aliases: "abandon | close"
      description: "close a pull request without merging"
      messages: "abandon 88, superseded | clsoe my pr | that draft is dead, shut it"
      with_negation: "don't merge it, just close it"
      negated: "I didn't mean for that PR to be closed | don't close it, I'm still working on it"
    request_review:
      aliases: "assign_reviewer | review"
      description: "ask someone to review a change"
      messages: "get Priya to look at this | ping the backend team for eyes on 51 | add reviewer tom"
      with_negation: "nobody has looked at my diff, put someone on it"
      negated: "don't request a review yet, it's half done | no reviewers please"
    revert:
      aliases: "roll_back_commit | undo_merge"
      description: "undo a change that was merged"
      messages: "back out a1b2c3 | last merge broke prod, undo | revert dana's commit"
      with_negation: "that should never have gone in, take it back out"
      negated: "no need to revert, I'll fix forward | I'm against rolling that commit back"
    delete_branch:
      aliases: "prune | remove_branch"
      description: "delete a branch"
      messages: "get rid of feature/login | prune my old branches | rm the hotfix branch"
      with_negation: "we don't use the legacy branch any more, drop it"
      negated: "never delete the release branch | pls dont prune anything of mine"
    pr_status:
      aliases: "is_merged | check_pr"
      description: "ask about the state of a pull request"
      messages: "did 412 get merged | what's blocking my pr | approvals on 90?"
      with_negation: "why hasn't my change landed"
  out_of_scope: "merge these two spreadsheets | nearest branch of the library | leave a review for my plumber | rename the branch | explain rebase vs merge | make the repo public | what does the team plan cost | brb standup | yeah the other"
video_meetings:
  intents:
    start_recording:
      aliases: "record | rec_on"
      description: "begin recording the meeting"
      messages: "record this | capture the call for those who are away | rec on"
      with_negation: "don't forget to record | why aren't we recording, start it"
      negated: "don't start recording yet | I do not consent to you starting a recording"
    stop_recording:
      aliases: "rec_off | end_recording"
      description: "end the recording in progress"
      messages: "ok cut the recording | let's go off the record now | stop taping"
      with_negation: "we don't need to be recording any more"
      negated: "don't stop the recording | I didn't say to end the recording"
    get_recording:
      aliases: "replay | find_recording"
      description: "get the recording of a past meeting"
      messages: "where's the video from monday's sync | link to yesterdays replay | I would be grateful if someone could point me to the all-hands footage"
      with_negation: "couldn't attend, can I watch it back"
      negated: "I don't need the replay, I read the notes"
    mute_all:
      aliases: "silence | mute_participants"
      description: "mute every participant"
      messages: "somebody's dog is barking, silence the room | mute everyone | all mics off"
      with_negation: "can't hear the speaker over the chatter, kill their mics"
      negated: "don't mute everyone, it's a discussion | no muting people please"
    kick:
      aliases: "remove_participant | eject"
      description: "remove a person from the meeting"
      messages: "boot that stranger | throw out Guest 4 | remove the notetaker bot"
      with_negation: "he isn't supposed to be here, get him out"
      negated: "wait don't kick her, she's the client | I wasn't asking to remove anybody"
    audio_problem:
      aliases: "no_sound | mic_issue"
      description: "report trouble with sound"
      messages: "everyone sounds like robots | terrible echo | my mic cuts out"
      with_negation: "they can't hear me"
      negated: "my audio isn't the problem"
  out_of_scope: "world record for the long jump | delete last week's recording | mute this email thread | what time is kick off | blur my background | how many people fit in a call | best webcam | you're on mute Dave haha | next slide"
password_manager:
  intents:
    save_login:
      aliases: "add | store_password"
      description: "store a new login in the vault"
      messages: "remember this one for the tax site | add my forum creds | new entry for work vpn"
      with_negation: "I won't remember this password so keep it for me"
      negated: "never save logins for this site | don't store that, it's a shared computer"
    generate:
      aliases: "new_password | make_password"
      description: "create a random strong password"
      messages: "gimme 20 random chars | need something strong with symbols | genrate passphrase"
      with_negation: "can't think of a good password, make one up"
      negated: "I'll pick my own, no need to generate | stop suggesting random passwords"
    share_login:
      aliases: "share | give_access"
      description: "let another person use a login"
      messages: "let my husband have the wifi entry | share the instagram login with marketing | give Lee access to that item"
      with_negation: "Ana doesn't have the router password, pass it to her"
      negated: "I don't want to share this with anybody | don't give Lee that login"
    breach_check:
      aliases: "leaked | check_exposure"
      description: "check whether passwords appeared in a leak"
      messages: "have i been pwned | any of mine on the dark web | scan for compromised ones"
      with_negation: "not sure if that hack affected me, can you check"
      negated: "skip the breach scan | I ran the leak check already, don't repeat it"
    export_vault:
      aliases: "export | download_all"
      description: "download all stored logins as a file"
      messages: "dump everything to csv | i want offline copy of vault | export"
      with_negation: "I don't know how to get all my entries out as a file"
      negated: "do not export my vault | exporting is the last thing I want"
    autofill_broken:
      aliases: "autofill_issue | fill_failed"
      description: "report that logins are not filled in automatically"
      messages: "extension ignores the login box | autofill puts my email in the password field | fill stopped after the update"
      with_negation: "it doesn't pop up on firefox"
      negated: "autofill isn't broken, I was just logged out"
  out_of_scope: "save money on groceries | generate a logo | what's my neighbour's password | share price of your company | export duty on cheese | breach of contract advice | is there a dark theme | hunter2 | hmm wait"
newsletter_tool:
  intents:
    send_campaign:
      aliases: "send | blast"
      description: "send a campaign to subscribers now"
      messages: "fire off the march issue | push it to the whole list now | looks good, let it go out"
      with_negation: "no more edits, send it"
      negated: "DON'T SEND there's a typo in the subject | I'm not ready for it to go to subscribers"
    schedule_campaign:
      aliases: "send_later | queue"
      description: "set a later time for a campaign to go out"
      messages: "queue it for tues 9am | have it go out on black friday | schedual for tomorrow"
      with_negation: "not now, send it monday morning"
      negated: "don't schedule anything yet | I'd rather it wasn't queued"
    test_email:
      aliases: "preview | send_test"
      description: "send a trial copy to oneself"
      messages: "mail me a proof | let me see it in my own inbox first | test to me@example.com"
      with_negation: "don't send to the list, only to me"
      negated: "no more test emails | we can do without a test send"
    stats:
      aliases: "campaign_report | open_rate"
      description: "see how a campaign performed"
      messages: "how many opened it | clicks on last blast | did the sale email do well"
      with_negation: "I haven't seen the numbers for issue 12"
      negated: "I'm not interested in the open rate | don't show me the report"
    import_contacts:
      aliases: "upload_list | import"
      description: "add subscribers from a file"
      messages: "load this csv of signups | got 300 addresses from the fair to add | bring in my excel list"
      with_negation: "these people aren't on the list yet, upload them"
      negated: "don't import that file, they never opted in | scratch the import"
    clean_list:
      aliases: "purge_inactive | prune"
      description: "remove inactive subscribers"
      messages: "drop the dead addresses | purge anyone dormant for a year | tidy out the bounces"
      with_negation: "remove people who never open"
      negated: "leave the inactive ones, don't purge | I've thought better of cleaning the list"
  out_of_scope: "send flowers to my mum | schedule a haircut | import a car from japan | translate the campaign into french | who's leading the election campaign | change the header font | nonprofit discount? | coffee first | subject line"
cloud_drive:
  intents:
    delete_file:
      aliases: "trash | remove"
      description: "move a file to the trash"
      messages: "bin draft_v2 | get rid of those screenshots | delte the old budget"
      with_negation: "I don't need report.pdf any more"
      negated: "don't delete the contract | I said archive.zip earlier but please don't trash it"
    restore_file:
      aliases: "undelete | recover"
      description: "bring a deleted file back"
      messages: "oops, get my thesis back | pull the invoice out of the bin | recover what I removed yesterday"
      with_negation: "I didn't mean to delete that, bring it back"
      negated: "no need to restore it, I have a copy | don't recover those, they were junk"
    empty_trash:
      aliases: "purge | clear_bin"
      description: "permanently erase everything in the trash"
      messages: "empty the bin | wipe deleted items for good | flush trash"
      with_negation: "nothing in the trash matters, clear it"
      negated: "whatever happens don't empty the trash | I'm not asking to purge the bin"
    share_link:
      aliases: "share | get_link"
      description: "make a link that lets others open a file"
      messages: "url for the deck so I can send it | let anyone view this | share album with grandma"
      with_negation: "the client can't see it yet, make me a link"
      negated: "don't create a link for that | I've decided not to share the deck"
    revoke_link:
      aliases: "unshare | make_private"
      description: "withdraw other people's access to a file"
      messages: "kill that public url | only me from now on | cut off the contractor's access"
      with_negation: "I don't want them seeing it any longer"
      negated: "don't revoke the link, the auditors are using it | no unsharing till friday"
    quota:
      aliases: "space_left | storage_usage"
      description: "see how much storage is used"
      messages: "how full am i | gb remaining | what's eating my space"
      with_negation: "I'm not near the limit am I"
      negated: "I didn't ask how much space I have"
  out_of_scope: "delete my facebook | restore an antique chair | when is trash day | file my taxes | convert the file to word | how long is the drive to leeds | where are your servers | cloudy | final_FINAL"
deploy_console:
  intents:
    deploy:
      aliases: "release | push_live"
      description: "release a new version of a service"
      messages: "put 2.4 on prod | roll out the api build | go live with checkout"
      with_negation: "staging shows no errors, promote it"
      negated: "no deploys on friday please | do not release 2.4 until I'm back"
    rollback:
      aliases: "previous_version | revert_release"
      description: "return a service to its previous version"
      messages: "go back to 2.3 | undo the last rollout | rollbak payments now"
      with_negation: "new build isn't stable, put the old one back"
      negated: "don't roll back, errors are dropping | we agreed not to revert the release"
    restart:
      aliases: "bounce | reboot_service"
      description: "restart a running service"
      messages: "bounce the workers | turn auth off and on again | cycle pods for search"
      with_negation: "cache isn't responding, give it a restart"
      negated: "avoid restarting the db | I already bounced it, don't do it again"
    scale_up:
      aliases: "add_replicas | more_capacity"
      description: "run more instances of a service"
      messages: "double the web nodes | traffic spike, add capacity | 3 more replicas"
      with_negation: "four instances aren't enough"
      negated: "don't scale up, we're over budget | extra replicas won't be necessary"
    scale_down:
      aliases: "fewer_replicas | shrink"
      description: "run fewer instances of a service"
      messages: "sale's over, shrink the pool | cut workers by half | too many idle nodes, trim"
      with_negation: "we don't need this many instances"
      negated: "do not scale down overnight | I never told you to shrink it"
    logs:
      aliases: "tail | show_logs"
      description: "show a service's log output"
      messages: "tail api | last 100 lines from the worker | what did it print before the restart"
      with_negation: "don't restart it, just show me the output"
      negated: "stop dumping logs in here | I don't want the logs"
  out_of_scope: "release date of the new zelda | restart my subscription | scale this drawing to A3 | log my hours | rotate the tls cert | who wrote this service | what is blue green deployment | lgtm | us-east"
oncall_pager:
  intents:
    ack:
      aliases: "acknowledge | take_alert"
      description: "acknowledge an alert and take it on"
      messages: "on it | I've got 5521 | seen, investigating"
      with_negation: "not fixed yet but I'm looking at it"
      negated: "don't ack that for me | I'm not acknowledging this one"
    resolve:
      aliases: "close_incident | fixed"
      description: "mark an incident as over"
      messages: "all clear, close it | fix is in and graphs are normal | reslove 5521"
      with_negation: "it's no longer happening, mark it done"
      negated: "do not resolve, it's still flapping | too soon to close the incident"
    escalate:
      aliases: "page_next | raise"
      description: "page the next level of responders"
      messages: "wake up the dba | need backup, page secondary | bump this to the manager"
      with_negation: "I can't fix this alone, get someone senior"
      negated: "no need to escalate | please don't page anyone else at 3am"
    snooze:
      aliases: "silence_alert | suppress"
      description: "silence an alert for a while"
      messages: "shut the disk warning up for an hour | hush till morning | suppress during maintenance"
      with_negation: "don't page me about this for 30 min"
      negated: "don't snooze it or we'll forget | that alert should never be silenced"
    who_is_on_call:
      aliases: "rota | current_responder"
      description: "ask who is on call"
      messages: "whos got the pager | primary tonight? | is it me this weekend"
      with_negation: "I don't know who's covering networking"
      negated: "I know who's on call, that wasn't my question"
    swap_shift:
      aliases: "override | trade"
      description: "hand an on-call shift to someone else"
      messages: "Mo takes my thursday | trade my week with Kim's | put an override in for tonight"
      with_negation: "I can't do saturday, Jo will cover"
      negated: "the swap is off, don't enter it | I'm not trading my shift"
  out_of_scope: "resolve this hostname | the escalator is broken | swap usd for euros | call my brother | write the postmortem | create a new alert rule | integrate with jira? | ugh mondays | p"
kanban_board:
  intents:
    create_card:
      aliases: "new_task | add"
      description: "add a task to the board"
      messages: "new ticket: fix footer | we should track the logo refresh | add card for onboarding doc"
      with_negation: "there's no card for the audit, make one"
      negated: "don't make a card for that, it's trivial | no new tasks this sprint"
    assign:
      aliases: "set_owner | give_to"
      description: "give a task to a person"
      messages: "hand 31 to Omar | I'll take the footer one | make Bea the owner"
      with_negation: "not Sam, give it to Ivy"
      negated: "please don't assign that to anyone yet | I'm not asking for an owner to be set"
    complete:
      aliases: "done | finish_task"
      description: "mark a task as finished"
      messages: "tick off the logo | 31 is finished | move footer to done"
      with_negation: "nothing left to do on 12, mark it"
      negated: "it's not done | don't mark it complete, tests are missing"
    reopen:
      aliases: "undo_done | reactivate"
      description: "open a finished task again"
      messages: "bug is back, revive 19 | pull that out of done | re-open the signup ticket"
      with_negation: "19 shouldn't have been closed, open it back up"
      negated: "let's not reopen that | no point reopening it"
    archive_board:
      aliases: "retire_board | archive"
      description: "archive a whole board"
      messages: "project's over, shelve the board | archive Q2 planning | put away the whole old roadmap"
      with_negation: "nobody uses the hackathon board, retire it"
      negated: "who said to archive the board? don't | we still use it so no archiving"
    overdue:
      aliases: "late_tasks | list_overdue"
      description: "list tasks past their due date"
      messages: "what's slipping | anything past deadline | show late cards"
      with_negation: "which tasks didn't get done on time"
      negated: "I'd rather not see the overdue list"
  out_of_scope: "make a birthday card | assign a static ip | when does the pool reopen | my library book is overdue | print the board | attach a file to the task | what is scrum | nice work team | column 3"
photo_editor_app:
  intents:
    crop:
      aliases: "trim_edges | cut"
      description: "cut away the edges of a picture"
      messages: "make it square | chop off the left bit | tighter on the face"
      with_negation: "I don't want so much sky, trim the top"
      negated: "no cropping | use it as is without cutting the edges"
    remove_background:
      aliases: "cutout | transparent_bg"
      description: "remove the background from a picture"
      messages: "just the shoe on transparent | cut me out | bg remove"
      with_negation: "I want the dog and nothing behind him"
      negated: "don't remove the background | the background must not be touched"
    brighten:
      aliases: "lighter | increase_exposure"
      description: "make a picture lighter"
      messages: "too dark | lift the shadows | more light pls"
      with_negation: "can't see their faces in this gloom"
      negated: "don't brighten it, I like it moody | it needn't be any lighter"
    watermark:
      aliases: "stamp_logo | add_watermark"
      description: "put a watermark on a picture"
      messages: "my logo in the corner | stamp copyright across it | add faint name overlay"
      with_negation: "mark it with my name so people can't steal it"
      negated: "please don't add a watermark | on second thought skip the logo stamp"
    undo:
      aliases: "step_back | revert_edit"
      description: "take back the last edit"
      messages: "ctrl z | go back one | put it how it was"
      with_negation: "no that's worse, take it back"
      negated: "don't undo that, it's good | I didn't want you to step back"
    save_image:
      aliases: "export | download"
      description: "save the edited picture"
      messages: "give me the png | finished, download | write it out as jpeg"
      with_negation: "don't let me lose this, save it"
      negated: "don't save yet | I'm not going to download this version"
  out_of_scope: "crop rotation for potatoes | run a background check | brighten the kitchen lights | who is in this picture | turn it into a cartoon | save the whales | is there an ipad version | ooh pretty | 1080"
survey_builder:
  intents:
    publish:
      aliases: "launch | open_survey"
      description: "open a survey for responses"
      messages: "make it live | start collecting answers | launch the staff poll"
      with_negation: "nothing more to add, put it out"
      negated: "don't publish, legal hasn't seen it | it's not to be launched before monday"
    close_survey:
      aliases: "stop_responses | end"
      description: "stop accepting responses"
      messages: "we have enough, shut it | end the poll tonight | lock the form"
      with_negation: "don't accept any more answers"
      negated: "don't close the survey | I never wanted it ended early"
    add_question:
      aliases: "new_question | insert"
      description: "add a question to a survey"
      messages: "also ask their age | one more item about delivery | insert a rating scale after q3"
      with_negation: "we aren't asking about price and we should"
      negated: "no more questions, it's long enough | forget adding the age one"
    remove_question:
      aliases: "drop_question | delete_item"
      description: "remove a question from a survey"
      messages: "lose q7 | take out the income one | cut last question"
      with_negation: "we don't need to ask for their phone"
      negated: "q7 must not be removed | dont drop any questions"
    results:
      aliases: "responses | view_results"
      description: "see the answers so far"
      messages: "what are people saying | breakdown for q2 | how many replied"
      with_negation: "I haven't looked at the answers, show me"
      negated: "don't show me results until it's over"
    remind:
      aliases: "nudge | send_reminder"
      description: "remind invited people to respond"
      messages: "chase the stragglers | second email to invitees | nudge em"
      with_negation: "poke everyone who hasn't answered"
      negated: "let's not nag them with a reminder | stop reminding people"
  out_of_scope: "survey my land boundary | publish a blog post | football results | close the garage | duplicate this survey | what sample size is significant | how do I pay you | strongly agree | n/a"
identity_admin:
  intents:
    enable_mfa:
      aliases: "2fa_on | add_second_factor"
      description: "turn on two-step sign-in"
      messages: "set up authenticator | I want codes at login | switch on 2fa"
      with_negation: "a password alone isn't enough, add a second step"
      negated: "I don't want to set up two-step sign-in | please don't force me to enable 2fa"
    disable_mfa:
      aliases: "2fa_off | remove_second_factor"
      description: "turn off two-step sign-in"
      messages: "sick of the codes, get rid | mfa off | go back to password only"
      with_negation: "don't ask me for a code every time, turn that off"
      negated: "never turn off my 2fa | it wasn't me who asked to disable mfa, ignore it"
    code_missing:
      aliases: "no_otp | mfa_problem"
      description: "report that a sign-in code fails to arrive"
      messages: "still waiting for the six digits | sms code takes forever | otp where"
      with_negation: "I'm not getting the text"
      negated: "the code's not missing, it just came"
    reset_password:
      aliases: "forgot | new_password"
      description: "set a new password"
      messages: "forgot pw | send me reset link | Good morning, after my holiday the password has entirely escaped me, could you help?"
      with_negation: "can't remember my password"
      negated: "I remembered it, no reset needed | I did not request a password reset"
    sign_out_everywhere:
      aliases: "end_sessions | logout_all"
      description: "sign out of all devices"
      messages: "left myself logged in at the library, end it | kill every session | log off all devices"
      with_negation: "I don't recognise that laptop, sign everything out"
      negated: "do it without logging me out everywhere | don't end my sessions, I'm mid upload"
    delete_account:
      aliases: "close_account | erase_me"
      description: "permanently delete the account"
      messages: "erase me completely | close my profile forever | i want delete acount"
      with_negation: "I don't want an account with you any more"
      negated: "I'm not trying to delete my account | for heaven's sake don't erase my profile"
  out_of_scope: "delete that last comment | reset the router | discount code doesn't work | enable dark mode | merge my two accounts | change my avatar | who invented passwords | this is so tedious | 88"
ebook_reader_app:
  intents:
    bookmark:
      aliases: "mark_page | save_position"
      description: "mark the current page"
      messages: "dog-ear this | remember where I am | flag this page"
      with_negation: "don't lose my spot"
      negated: "I didn't want a bookmark there | no need to mark this page"
    larger_text:
      aliases: "font_up | zoom_in"
      description: "make the text larger"
      messages: "bigger letters | I'm squinting here | font size up"
      with_negation: "can't read print this tiny"
      negated: "don't enlarge the text | it doesn't need to be any bigger"
    smaller_text:
      aliases: "font_down | zoom_out"
      description: "make the text smaller"
      messages: "letters are huge | fit more words on a page | shrink font"
      with_negation: "not bigger, smaller"
      negated: "please don't shrink the font | any smaller is a no from me"
    download_offline:
      aliases: "offline | keep_on_device"
      description: "store a book on the device for offline reading"
      messages: "put this on the tablet for the tunnel | offline copy | download the whole series"
      with_negation: "I won't have wifi, make it available"
      negated: "don't download on mobile data | I've no wish to store it offline"
    sync_problem:
      aliases: "sync_failed | wrong_position"
      description: "report that reading progress differs between devices"
      messages: "phone says ch 9 tablet says ch 2 | progress stuck since tuesday | sync broken"
      with_negation: "my position doesn't carry over"
      negated: "syncing is not an issue for me"
  out_of_scope: "text my sister | download a printer driver | my sink is blocked | order a larger coffee | print this chapter | lend this to a friend | is the reader waterproof | what a twist | chapter"
