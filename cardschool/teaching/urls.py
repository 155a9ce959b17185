from django.urls import path

from cardschool.teaching.views import deal

app_name = "teaching"
urlpatterns = [
    path("deal/<slug:deal_id>/", deal.deal, name="deal"),
]
