from django.urls import include, path
from django.views.generic import TemplateView

from cardschool.classroom.views import classes, importing, joining, learners

page = TemplateView.as_view

one_class = [
    path("", learners.learners, name="report"),
    path("learners/", learners.learners, name="learners"),
    path("learners/add/", importing.add_learners, name="add_learners"),
    path("learners/save/", importing.save_learners, name="save_learners"),
    path("cards/", learners.cards, name="cards"),
    path("join-link/", learners.join_link, name="join_link"),
    path("settings/", classes.class_settings, name="settings"),
    path("invite/", classes.invite, name="invite"),
    path("teachers/<int:colleague>/remove/", classes.remove_co_teacher, name="remove_co_teacher"),
    path("archive/", classes.archive, name="archive"),
    path("delete/", classes.delete_class, name="delete_class"),
]
one_learner = [
    path("", learners.learner, name="learner"),
    path("card/", learners.card, name="card"),
    path("new-code/", learners.replace_code, name="replace_code"),
    path("edit/", learners.edit_learner, name="edit_learner"),
    path("delete/", learners.delete_learner, name="delete_learner"),
]

app_name = "classroom"
urlpatterns = [
    path("teach/", classes.front_door, name="classes"),
    path("teach/guide/", page(template_name="classroom/guide.html"), name="guide"),
    path("teach/account/delete/", classes.delete_account, name="delete_account"),
    path("teach/invitations/<slug:token>/", classes.invitation, name="invitation"),
    path("teach/classes/new/", importing.new_class, name="new_class"),
    path("teach/classes/<int:pk>/", include(one_class)),
    path("teach/learners/<int:pk>/", include(one_learner)),
    path("class/<slug:token>/", joining.join, name="join"),
    path("me/", joining.me, name="me"),
    path("privacy/", page(template_name="classroom/privacy.html"), name="privacy"),
    path("privacy/consent/", page(template_name="classroom/consent.html"), name="consent"),
]
